// What a backup holds, found by reading every text in it as a restore would.
import type { Referee } from '@kibitz/engine';
import { type Extent, isCutShort } from '../library/formats.ts';
import { carriedNotes } from '../library/migration.ts';
import { gameIdOf, savedGames } from '../library/save.ts';
import { isBegun } from '../model/games.ts';
import { PUZZLE } from '../practice/formats.ts';
import { isNewer } from '../store/format.ts';
import { formatOf } from './formats.ts';

export interface Contents {
  /** Those that are begun, and not deleted. */
  readonly games: number;
  readonly puzzles: number;
  /** The names of the texts that a restore could not read whole. */
  readonly damaged: readonly string[];
}

/** `lastSeen` has how far each game went, by id, as far as that is known. */
export async function readContents(
  engine: Referee,
  texts: ReadonlyMap<string, string>,
  lastSeen: ReadonlyMap<string, Extent>,
): Promise<Contents> {
  let [games, puzzles] = [0, 0];
  const damaged: string[] = [];

  async function isSound(name: string, text: string): Promise<boolean> {
    const id = gameIdOf(name);
    if (!id) {
      const format = formatOf(name);
      const reading = format?.read(text);
      if (format === PUZZLE) puzzles++;
      return !reading?.damage;
    }
    const { data: saved, damage } = savedGames(engine).read(text);
    const { deletedAt } = await carriedNotes(id, saved, texts);
    if (isBegun(saved.game) && deletedAt === undefined) games++;
    const extent = { stamp: text.length, moveCount: saved.game.moveCount };
    return !damage && !isCutShort(extent, lastSeen.get(id));
  }

  for (const [name, text] of texts)
    if (!(await isSound(name, text).catch(isNewer))) damaged.push(name);
  return { games, puzzles, damaged };
}
