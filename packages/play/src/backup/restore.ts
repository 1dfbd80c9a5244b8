import type { Referee } from '@kibitz/engine';
import { worthKeeping } from '../model/games.ts';
import { progressOf, withScore } from '../model/scores.ts';
import { isPracticeLog, mergePracticeLog } from '../practice/restore.ts';
import {
  BEST_SCORES,
  EARNED_DAY,
  type Format,
  INDEX_ENTRY,
  readRecord,
  SETTINGS,
} from '../store/format.ts';
import { mergeLog } from '../store/log.ts';
import {
  BEST_SCORES_NAME,
  CURRENT_NAME,
  DAILY_NAME,
  deletionName,
  gameFileName,
  gameIdOf,
  indexName,
  ownerOf,
  SET_ASIDE_FOLDER,
  SETTINGS_NAME,
} from '../store/names.ts';
import { GuardedStore } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { counted } from '../words/numbers.ts';
import type { Backup } from './backup-file.ts';

export interface Restored {
  /** Games that are now among the past games, and were not. */
  added: number;
  /** Games that were here already. */
  present: number;
  /** Texts that could be neither read nor merged. */
  setAside: number;
}

/** False where the backup's text cannot be read. */
type Merge = (records: GuardedStore, name: string, text: string) => Promise<boolean>;

function merging<Data>(format: Format<Data>, merge: (ours: Data, theirs: Data) => Data): Merge {
  return async (records, name, text) => {
    const theirs = orNothing(() => readRecord(format, text));
    if (theirs) {
      await records.updateRecord(name, format, (ours) => (ours ? merge(ours, theirs) : theirs));
    }
    return theirs !== undefined;
  };
}

/** The texts of which a store has just one. Any other is added, or set aside if its name is taken. */
const MERGES: Readonly<Record<string, Merge | undefined>> = {
  [SETTINGS_NAME]: merging(SETTINGS, (ours, theirs) => ({ ...theirs, ...ours })),
  [BEST_SCORES_NAME]: merging(BEST_SCORES, (ours, theirs) => ({
    scores: theirs.scores.reduce(withScore, ours.scores),
  })),
  [DAILY_NAME]: (records, name, text) => mergeLog(records, name, EARNED_DAY, text),
  async [CURRENT_NAME]({ store }, name, text) {
    await store.append(name, text, 0);
    return true;
  },
};

/**
 * Adds a backup to a store, and overwrites nothing. Restoring it again adds nothing more, so one
 * that a failing store has cut short is simply done again.
 */
export async function restoreBackup(
  engine: Referee,
  store: Store,
  backup: Backup,
): Promise<Restored> {
  const restored: Restored = { added: 0, present: 0, setAside: 0 };
  const records = new GuardedStore(store, {
    unreadable: () => void restored.setAside++,
    unreachable() {},
  });
  const belongings = new Map<string, [name: string, text: string][]>();

  /** Puts a text under the first name that is free or holds it already. */
  async function addOnce(
    nameOf: (suffix: string) => string,
    text: string,
  ): Promise<{ suffix: string; found: string | undefined }> {
    for (let copy = 1; ; copy++) {
      const suffix = copy > 1 ? `-${copy}` : '';
      const found = (await store.read(nameOf(suffix)))?.text;
      // A save is only ever added to, so one that begins with this text holds it all.
      if (found?.startsWith(text)) return { suffix, found };
      const added =
        found === undefined && (await store.append(nameOf(suffix), text, 0)) !== undefined;
      if (added) return { suffix, found };
    }
  }

  async function setAside(name: string, text: string): Promise<void> {
    const place = `${SET_ASIDE_FOLDER}/${name.slice(name.lastIndexOf('/') + 1)}`;
    const { found } = await addOnce((suffix) => place.replace(/\.\w+$/, `${suffix}$&`), text);
    if (found === undefined) restored.setAside++;
  }

  async function restoreOther(name: string, text: string): Promise<void> {
    const merge = isPracticeLog(name) ? mergePracticeLog : MERGES[name];
    if (!merge) await store.append(name, text, 0);
    const isIn = merge ? await merge(records, name, text) : (await store.read(name))?.text === text;
    if (!isIn) await setAside(name, text);
  }

  async function restoreGame(id: string, text: string): Promise<void> {
    const game = orNothing(() => engine.readGame(text));
    if (!game) return setAside(gameFileName(id), text);
    const { suffix, found } = await addOnce((suffix) => gameFileName(id + suffix), text);
    for (const [name, belonging] of belongings.get(id) ?? []) {
      // What describes an earlier state of a game, or deletes one that is here, stays out.
      const fits = found === undefined || (found === text && name !== deletionName(id));
      if (fits) await store.append(name.replace(/\.\w+$/, `${suffix}$&`), belonging, 0);
    }
    const entry = orNothing(() => readRecord(INDEX_ENTRY, backup.get(indexName(id)) ?? ''));
    const listed = worthKeeping({ ...progressOf(game), notes: entry?.notes ?? {} });
    if (!listed || backup.has(deletionName(id))) return;
    const wasDeleted = await store.read(deletionName(id + suffix));
    if (wasDeleted) await store.remove(deletionName(id + suffix));
    restored[found === undefined || wasDeleted ? 'added' : 'present']++;
  }

  for (const [name, text] of backup) {
    const id = ownerOf(name);
    if (id !== undefined && backup.has(gameFileName(id))) {
      if (!gameIdOf(name)) belongings.set(id, [...(belongings.get(id) ?? []), [name, text]]);
    } else if (id === undefined || name !== deletionName(id)) await restoreOther(name, text);
  }
  for (const [name, text] of backup) {
    const id = gameIdOf(name);
    if (id) await restoreGame(id, text);
  }
  return restored;
}

export function describeRestored({ added, present, setAside }: Restored): string {
  return [
    `Added ${counted(added, 'game')}.`,
    present > 0 && `Already here: ${counted(present, 'game')}.`,
    setAside > 0 && `Set aside, as unreadable or in conflict: ${counted(setAside, 'file')}.`,
    'Best scores, settings and practice are merged.',
  ]
    .filter(Boolean)
    .join(' ');
}

function orNothing<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
