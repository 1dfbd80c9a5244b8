// Saves of version 1 had no notes. What was known of a game lay in texts beside it, which are read
// here once, for its save to take over.
import type { Referee } from '@kibitz/engine';
import * as v from 'valibot';
import type { GameNotes } from '../model/types.ts';
import { amount, time } from '../store/fields.ts';
import { type Format, folderOf, nameOf, record } from '../store/format.ts';
import { SET_ASIDE_FOLDER, type Store } from '../store/store.ts';
import type { Extent } from './formats.ts';
import { gameFileName, NOTE_FIELDS, type SavedGame, savedGames } from './save.ts';

interface Entry extends Extent {
  readonly savedAt: number;
  readonly notes?: GameNotes & { readonly chosen?: boolean | undefined };
}

const entry = { savedAt: time, moveCount: amount };
const ENTRY = record<Entry>({
  title: 'An entry in the list of games',
  name: 'index/*.json',
  versions: [
    v.object(entry),
    v.pipe(
      v.object({
        ...entry,
        length: amount,
        notes: v.partial(v.object({ ...NOTE_FIELDS, chosen: v.boolean() })),
      }),
      v.transform(({ length, ...rest }) => ({ ...rest, stamp: length })),
    ),
  ],
  merge: 'by game',
});

/** It held unless the game had changed since. */
const DELETION = record({
  title: 'The note of a deleted game',
  name: 'deleted/*.json',
  versions: [v.object({ deletedAt: time })],
  merge: 'by game',
});

const ACCURACY = record({
  title: 'The accuracy of a game',
  name: 'accuracy/*.json',
  versions: [NOTE_FIELDS.findings],
  merge: 'by game',
});

export const BESIDE_OLD_SAVES: readonly Format<unknown>[] = [ENTRY, DELETION, ACCURACY];

/** What earlier releases derived, which nothing reads any more. */
export const OLD_CACHES = [
  'ledger.json',
  'changed/*.json',
  'practice/working/counts.json',
  'practice/working/queue.json',
].map((name) => ({ name, merge: 'derived' }) as const);

/** The notes for a save that has none, and how far it went by its entry. */
export async function readOldNotes(
  id: string,
  { game, save, notes: guessed }: SavedGame,
  read: <Data>(format: Format<Data>) => Promise<Data | undefined>,
): Promise<{ readonly notes: GameNotes; readonly extent: Extent | undefined }> {
  const [entry, deletion, findings] = await Promise.all([
    read(ENTRY),
    read(DELETION),
    read(ACCURACY),
  ]);
  const { chosen, ...noted } = entry?.notes ?? {};
  const playedAt = entry?.savedAt ?? timeIn(id);
  const isDeleted = deletion && deletion.deletedAt >= (entry?.savedAt ?? 0);
  // The first release noted no imports. Other programs' replays have seed 0, but a friend's save
  // looks just like a copy that was made for a second window.
  const isReplay = game.settings.seed === 0;
  const doubt = guessed.imported &&
    !chosen &&
    !noted.daily && { [isReplay ? 'imported' : 'unranked']: true };
  const notes = {
    ...(entry && save ? { ...noted, ...doubt } : guessed),
    playedAt,
    deletedAt: isDeleted ? deletion.deletedAt : undefined,
    findings,
  };
  // Without a length, moves that are missing may only have been undone.
  return { notes, extent: entry?.stamp === undefined && game.canRedo ? undefined : entry };
}

/** The notes of a save in a backup. An old one has them in the `texts` that came with it. */
export async function carriedNotes(
  id: string,
  saved: SavedGame,
  texts: ReadonlyMap<string, string>,
): Promise<GameNotes> {
  if (!saved.save || saved.save.isAnnotated) return saved.notes;
  const { notes } = await readOldNotes(id, saved, async <Data>(format: Format<Data>) => {
    try {
      return format.read(texts.get(nameOf(format, id)) ?? '').data;
    } catch {
      return undefined;
    }
  });
  return notes;
}

/** Deals with what other releases have left behind. Where the store fails, it waits for another day. */
export function tidyUp(engine: Referee, store: Store): Promise<unknown> {
  const removals = OLD_CACHES.map(async (old) => {
    const names = old.name.includes('*') ? await store.list(folderOf(old)) : [old.name];
    await Promise.all(names.map((name) => store.remove(name)));
  });
  return Promise.allSettled([...removals, recoverSaves(engine, store)]);
}

/** Takes back the saves that an earlier release, run since, has set aside as too new for it. */
async function recoverSaves(engine: Referee, store: Store): Promise<void> {
  for (const name of await store.list(SET_ASIDE_FOLDER)) {
    const id = /([^/]+)\.kibitz$/.exec(name)?.[1];
    const text = id && (await store.read(name))?.text;
    if (!id || !text) continue;
    try {
      const { save } = savedGames(engine).read(text).data;
      if (!save?.isAnnotated || save.damage) continue;
      if (await store.append(gameFileName(id), text, 0)) await store.remove(name);
    } catch {
      // It was set aside for good reason.
    }
  }
}

export function timeIn(id: string): number | undefined {
  const [, date, hours, minutes, seconds] = /^([\d-]{10})-(\d\d)(\d\d)(\d\d)-/.exec(id) ?? [];
  return Date.parse(`${date}T${hours}:${minutes}:${seconds}Z`) || undefined;
}
