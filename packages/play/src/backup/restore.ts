import { backupText, restoredText } from '../catalogue/en/backup.ts';
import { sentences } from '../catalogue/join.ts';
import { CURRENT_GAME } from '../library/formats.ts';
import { type Arrival, GameMerger, readCarried } from '../library/merge.ts';
import { gameIdOf, ownerOf, savedGames } from '../library/save.ts';
import type { Saving } from '../library/saving.ts';
import { type Format, idIn, isNewer } from '../store/format.ts';
import { untilWritten } from '../store/records.ts';
import { SET_ASIDE_FOLDER } from '../store/store.ts';
import type { Backup } from './backup-file.ts';
import { formatOf, isCarried } from './formats.ts';

/** The backup's games, by what became of them. */
export interface Restored extends Record<Arrival, number> {
  /** Those that it has as deleted, and whose time has run out here. */
  readonly erased: number;
  /** Its texts of which only a part, or nothing, could be read. */
  readonly damaged: number;
  /** Its texts that are now kept as they came, being damaged or in conflict. */
  readonly setAside: number;
  /** The id of the last game played, on any device. */
  readonly latest: string | undefined;
}

/**
 * Merges a backup into a store. The result is the same in any order, and however often it is done,
 * so one that was cut short is simply done again. Throws where the store does.
 */
export async function restoreBackup(saving: Saving, backup: Backup): Promise<Restored> {
  const { engine, records, library } = saving;
  const { store } = records;
  const counts = {
    added: 0,
    further: 0,
    changed: 0,
    present: 0,
    deleted: 0,
    broughtBack: 0,
    damaged: 0,
    setAside: 0,
  };

  /** False where the name is taken by another text. */
  async function place(name: string, text: string, onAdded?: () => void): Promise<boolean> {
    return (
      (await untilWritten(async () => {
        const found = await store.read(name);
        if (found) return found.text === text ? 'in' : 'taken';
        if (!(await store.replace(name, undefined, text))) return undefined;
        onAdded?.();
        return 'in';
      })) === 'in'
    );
  }

  async function setAside(name: string, text: string): Promise<void> {
    const first = `${SET_ASIDE_FOLDER}/${name.slice(name.lastIndexOf('/') + 1)}`;
    const nameOf = (copy: number): string =>
      copy > 1 ? first.replace(/\.\w+$/, `-${copy}$&`) : first;
    for (let copy = 1; !(await place(nameOf(copy), text, () => counts.setAside++)); copy++);
  }

  /** For a text that this release cannot merge. */
  async function placeAsItIs(name: string, text: string): Promise<void> {
    if (!(await place(name, text))) await setAside(name, text);
  }

  /** What can be read of a text. Anything else of it is kept as it is. */
  async function soundPart(
    format: Format<unknown>,
    name: string,
    text: string,
  ): Promise<string | undefined> {
    let salvaged: string | undefined;
    try {
      const { damage } = format.read(text);
      if (!damage) return text;
      ({ salvaged } = damage);
    } catch (error) {
      if (isNewer(error)) return void (await placeAsItIs(name, text));
    }
    counts.damaged++;
    await setAside(name, text);
    return salvaged;
  }

  const games = new GameMerger(saving);
  await games.begin();
  /** Where each of the backup's games is now. */
  const places = new Map<string | undefined, string | undefined>();
  for (const [name, text] of backup) {
    const id = gameIdOf(name);
    const sound = id && (await soundPart(savedGames(engine), name, text));
    if (!id || !sound) continue;
    places.set(id, await games.merge(id, await readCarried(engine, id, sound, backup)));
  }
  const { arrivals, erased } = await games.end();

  for (const [name, text] of backup) {
    const format = formatOf(name);
    const merge = format?.merge;
    const owner = places.get(ownerOf(name));
    if (!isCarried(name) || merge === 'by game') continue;
    if (!format || typeof merge !== 'function') {
      await placeAsItIs(owner ? name.replace(/\/.*(?=\.)/, () => `/${owner}`) : name, text);
      continue;
    }
    const theirs = await soundPart(format, name, text);
    if (theirs === undefined) continue;
    await untilWritten(async () => {
      const { text: ours, isNewer } = await records.open(format, idIn(format, name));
      if (isNewer) await setAside(name, text);
      if (isNewer || ours === theirs) return true;
      const merged = ours === undefined ? theirs : merge(ours, theirs);
      return merged === ours || store.replace(name, ours, merged);
    });
  }

  const { kept, deleted } = await library.list();
  const begun = kept.filter(({ isBegun }) => isBegun);
  for (const { id } of [...begun, ...deleted]) {
    const arrival = arrivals.get(id);
    if (arrival) counts[arrival]++;
  }
  // A board that was never touched must not hide the game in progress.
  const current = await records.read(CURRENT_GAME);
  if (current && begun.length > 0 && !begun.some(({ id }) => id === current.id))
    await store.remove(CURRENT_GAME.name);
  await saving.queue.flush();
  return { ...counts, erased, latest: begun.at(0)?.id };
}

export function describeRestored(restored: Restored): string {
  const outcomes = (Object.keys(restoredText) as (keyof typeof restoredText)[])
    .filter((outcome) => outcome === 'added' || restored[outcome] > 0)
    .map((outcome) => restoredText[outcome]({ count: restored[outcome] }));
  return sentences(...outcomes, backupText.merged());
}
