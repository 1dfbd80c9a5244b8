// A backup holds the store's texts by name and knows nothing of them, so that it carries kinds
// of stored things that are yet to be made.

import { KibitzError } from '@kibitz/engine';
import * as v from 'valibot';
import { backupText } from '../catalogue/en/backup.ts';
import { CURRENT_GAME, type Extent, GAME_INDEX } from '../library/formats.ts';
import { gameFileName } from '../library/save.ts';
import type { Saving } from '../library/saving.ts';
import { dayAt } from '../model/clock.ts';
import { messageOf } from '../model/errors.ts';
import { isNewer } from '../store/format.ts';
import { readVersioned } from '../store/json.ts';
import { quote } from '../words/quote.ts';
import { type Contents, readContents } from './contents.ts';
import { isCarried } from './formats.ts';

/** Well under the longest string that a browser can hold. */
export const MAX_BACKUP_BYTES = 256 * 2 ** 20;

const KIND = 'kibitz backup';
const SIGNATURE = new RegExp(`"kind"\\s*:\\s*"${KIND}"`);
/** Plain folders and a file with an extension: no name can lead out of the store, or block it. */
const STORED_NAME = /^([\w-]+\/)*[^./][^/]*\.\w+$/;
const UNFIT_FOR_A_FILE = /[\\:*?"<>|\p{Cc}]/gu;

export type Backup = ReadonlyMap<string, string>;

const VERSIONS = [v.object({ texts: v.record(v.string(), v.string()) })];

/** Whether a text says that it is a backup. As written, it does so in its first line of fields. */
export function isBackup(text: string): boolean {
  return SIGNATURE.test(text);
}

export function backupFileName(now: number): string {
  return `kibitz-backup-${dayAt(now).date}.json`;
}

export interface WrittenBackup extends Contents {
  readonly text: string;
  /** `3 games and 1 puzzle`. */
  readonly contents: string;
  /** What could not be read. */
  readonly problems: readonly string[];
}

/**
 * All that cannot be made again, with the games that the store has refused. It changes nothing,
 * so a damaged text goes in as it is.
 */
export async function writeBackup(saving: Saving): Promise<WrittenBackup> {
  const { store } = saving.records;
  await saving.queue.flush();
  const texts = new Map<string, string>();
  const problems: string[] = [];
  async function orProblem<Result>(read: () => Result): Promise<Awaited<Result> | undefined> {
    try {
      return await read();
    } catch (error) {
      problems.push(messageOf(error));
      return undefined;
    }
  }
  for (const name of (await orProblem(() => store.list())) ?? []) {
    const isWanted = isCarried(name) && STORED_NAME.test(name);
    const stored = isWanted ? await orProblem(() => store.read(name)) : undefined;
    if (stored && !isBackup(stored.text)) texts.set(name, stored.text);
  }
  for (const file of saving.library.unsaved) {
    const name = gameFileName(file.id);
    texts.set(name, file.textAfter(await orProblem(() => store.read(name))));
  }
  const json = JSON.stringify(
    { kind: KIND, version: VERSIONS.length, texts: Object.fromEntries(texts) },
    null,
    1,
  );
  const text = `${json.replace(/[\u0080-\uffff]/g, escaped)}\n`;
  checkBackupSize(text.length);
  const found = await readContents(saving.engine, texts, await extentsIn(saving));
  const contents = backupText.contents({ games: found.games, puzzles: found.puzzles });
  return { ...found, text, problems, contents };
}

/** How far each save went when it was last listed or played. */
async function extentsIn({ records }: Saving): Promise<Map<string, Extent>> {
  const [index, current] = await Promise.all([
    records.read(GAME_INDEX),
    records.read(CURRENT_GAME),
  ]);
  const extents = new Map<string, Extent>(
    index?.rows.map(([id, stamp, { moveCount }]) => [id, { stamp, moveCount }]),
  );
  return current ? extents.set(current.id, current) : extents;
}

/** In ASCII, a backup reads the same whichever encoding an editor or a mail program assumes. */
function escaped(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function checkBackupSize(bytes: number): void {
  if (bytes <= MAX_BACKUP_BYTES) return;
  const limit = MAX_BACKUP_BYTES / 2 ** 20;
  throw new KibitzError('limit-exceeded', `a backup can hold at most ${limit} MiB`);
}

/** Throws an error that says why the text is no backup. */
export function readBackup(text: string): Backup {
  try {
    if (!isBackup(text)) throw new Error('it is not a Kibitz backup');
    return new Map(
      Object.entries(readVersioned(VERSIONS, text).data.texts).map(([name, stored]) => {
        if (!STORED_NAME.test(name)) throw new Error(`nothing can be stored as ${quote(name)}`);
        return [name.replace(UNFIT_FOR_A_FILE, '_'), stored];
      }),
    );
  } catch (cause) {
    throw new KibitzError(isNewer(cause) ? 'newer-version' : 'unreadable', messageOf(cause), {
      cause,
    });
  }
}
