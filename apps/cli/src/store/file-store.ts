import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { LIMITS } from '@kibitz/engine';
import { type Listing, SET_ASIDE_FOLDER, type Store, type StoredText } from '@kibitz/play';
import { withClaim } from './claims.ts';
import { pause, rename } from './rename.ts';

const CLAIMS_FOLDER = 'writing';
/** In milliseconds. */
const LONGEST_PAUSE = 10;
/** Each move of a record game replaces it, too often to wait for the disk. The games can rebuild it. */
const BEST_SCORES = 'best-scores.json';

/**
 * Keeps each text in a file under `home`, with its size in bytes as its stamp. The calls are
 * synchronous and small, so a move is with the operating system before it is on the screen.
 */
export function createFileStore(home: string): Store {
  const claims = join(home, CLAIMS_FOLDER);

  function explained<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (cause) {
      throw new Error(explain(cause as NodeJS.ErrnoException, home), { cause });
    }
  }

  /** Undefined where another process is writing the same file. */
  function alone<Result>(
    name: string,
    write: (path: string, draft: string) => Result,
  ): Result | undefined {
    const path = join(home, name);
    const done = explained(() =>
      withClaim(claims, path, (draft, contested) => (contested ? undefined : [write(path, draft)])),
    );
    // Two that give way to each other must not try again in step.
    if (!done) pause(Math.random() * LONGEST_PAUSE);
    return done?.[0];
  }

  return {
    read: (name) => explained(() => unlessMissing(() => read(join(home, name)))),
    write: (name, text) =>
      explained(() => withClaim(claims, name, (draft) => replace(join(home, name), draft, text))),
    replace: (name, before, text) =>
      alone(name, (path, draft) => {
        const isAsBefore = unlessMissing(() => read(path))?.text === before;
        // Unless the new text is on the disk before the old one goes, a power cut can take both.
        if (isAsBefore) replace(path, draft, text, before !== undefined && name !== BEST_SCORES);
        return isAsBefore;
      }) ?? false,
    append: (name, text, stamp) =>
      alone(name, (path, draft) => {
        if (sizeOf(path) !== (stamp || undefined)) return undefined;
        if (stamp) appendWhole(path, text, stamp);
        else replace(path, draft, text);
        return stamp + Buffer.byteLength(text);
      }),
    stamps: (folder) =>
      explained(
        () => new Map(namesIn(home, folder).map((name) => [name, listingOf(join(home, name))])),
      ),
    list: (folder) => explained(() => namesIn(home, folder)),
    remove: (name) => explained(() => unlessMissing(() => unlinkSync(join(home, name)))),
    setAside: (name) => explained(() => copyInto(join(home, SET_ASIDE_FOLDER), join(home, name))),
  };
}

function sizeOf(path: string): number | undefined {
  return unlessMissing(() => statSync(path, { throwIfNoEntry: false })?.size);
}

function listingOf(path: string): Listing {
  const found = unlessMissing(() => statSync(path, { throwIfNoEntry: false }));
  return { stamp: found?.size ?? 0, modifiedAt: found?.mtimeMs };
}

function namesIn(home: string, folder: string | undefined): string[] {
  const path = join(home, folder ?? '');
  return (unlessMissing(() => readdirSync(path, { withFileTypes: true })) ?? []).flatMap(
    (entry) => {
      const name = folder ? `${folder}/${entry.name}` : entry.name;
      if (name === CLAIMS_FOLDER || entry.name.startsWith('.')) return [];
      // A folder of the store's own may be a link, to one that is shared between machines.
      const found = folder ? entry : statSync(join(home, name), { throwIfNoEntry: false });
      return found?.isDirectory() ? namesIn(home, name) : [name];
    },
  );
}

/** The stamp is taken first, so a text that grows meanwhile can only have an append refused. */
function read(path: string): StoredText | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (!found.isFile()) throw new Error(`${path} is not a file`);
  if (found.size > LIMITS.maxInputBytes) throw new Error(`${path} is too large to be a save`);
  return { text: readFileSync(path, 'utf8'), stamp: found.size };
}

function replace(path: string, draft: string, text: string, flush = false): void {
  writeFileSync(draft, text, { flush });
  mkdirSync(dirname(path), { recursive: true });
  rename(draft, path);
}

/** A disk can fill up half way through. */
function appendWhole(path: string, text: string, size: number): void {
  try {
    appendFileSync(path, text);
  } catch (error) {
    truncateSync(path, size);
    throw error;
  }
}

function copyInto(folder: string, path: string): string {
  mkdirSync(folder, { recursive: true });
  let place = join(folder, basename(path));
  for (let copy = 2; existsSync(place); copy++) place = join(folder, `${copy}-${basename(path)}`);
  writeFileSync(place, readFileSync(path), { flush: true });
  return place;
}

function unlessMissing<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw error;
  }
}

function explain({ code, message, syscall }: NodeJS.ErrnoException, home: string): string {
  // Node gives this code for a folder that could not be made on a read-only disk.
  if (code === 'ENOENT' && syscall === 'mkdir') return `${home} is read-only or closed to you`;
  switch (code) {
    case 'ENOSPC':
    case 'EDQUOT':
    case 'EFBIG':
      return `there is no room left in ${home}`;
    case 'EROFS':
    case 'EACCES':
    case 'EPERM':
      return `${home} is read-only or closed to you`;
    case 'ENOTDIR':
    case 'EEXIST':
      return `a file is in the way of a folder in ${home}`;
    default:
      return message;
  }
}
