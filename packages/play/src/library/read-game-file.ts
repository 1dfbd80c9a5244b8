import { annotateSave, printable, type Referee } from '@kibitz/engine';
import type { Clock } from '../model/clock.ts';
import { nameOf } from '../store/format.ts';
import type { Records } from '../store/records.ts';
import { type Extent, isCutShort } from './formats.ts';
import { GameFile, roomAfter } from './game-file.ts';
import { BESIDE_OLD_SAVES, readOldNotes, timeIn } from './migration.ts';
import { firstNote, gameFileName, SAVE, savedGames } from './save.ts';

/** Reads a stored game, and gives a save that has no notes its own. Throws where the store does. */
export async function readGameFile(
  parts: { readonly engine: Referee; readonly clock: Clock; readonly records: Records },
  id: string,
  lastSeen: Extent | undefined,
): Promise<GameFile | undefined> {
  const { engine, clock, records } = parts;
  const { store } = records;
  const { text, stamp, data: saved } = await records.open(savedGames(engine), id);
  if (text === undefined || !saved) return undefined;
  const { game, save } = saved;

  function tellIfCut(before: Extent | undefined): void {
    if (!isCutShort({ stamp, moveCount: game.moveCount }, before)) return;
    const subject = { name: printable(gameFileName(id)), title: SAVE.title };
    records.report({
      ...subject,
      kind: 'cut-short',
      left: game.moveCount,
      all: before?.moveCount ?? 0,
    });
  }

  if (save?.isAnnotated) {
    tellIfCut(lastSeen);
    const notes = { playedAt: timeIn(id), ...saved.notes };
    return new GameFile(id, game, notes, { game, notes, stamp, room: roomAfter(text) });
  }

  const old = await readOldNotes(
    id,
    saved,
    async (format) => (await records.open(format, id)).data,
  );
  tellIfCut(old.extent);
  const notes = { ...old.notes, playedAt: old.notes.playedAt ?? clock.now() };
  const file = new GameFile(id, game, notes, { game, notes, stamp, room: 0 });
  if (!save) return file;
  const name = gameFileName(id);
  const noted = annotateSave(text, firstNote(notes));
  try {
    // Where another window came first, the texts beside the save may have gone before they were read.
    if (!(await store.replace(name, text, noted))) {
      return (await store.read(name))?.text === text ? file : readGameFile(parts, id, lastSeen);
    }
    await Promise.all(BESIDE_OLD_SAVES.map((format) => store.remove(nameOf(format, id))));
    const after = await store.read(name);
    if (after?.text === noted)
      file.written = { game, notes, stamp: after.stamp, room: roomAfter(noted) };
  } catch {
    // A store that cannot be written is read as it is.
  }
  return file;
}
