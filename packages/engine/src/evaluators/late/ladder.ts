// A late game is a ladder of stages. A network values a board within its own stage or endgame,
// and the chance of anything further off is that value times the chances of the stages between.
import { ENDGAME_TILES, largeTilesIn, STAGE_TILE, twinOf } from './stages.ts';

/** By twin: the chance with which good play begins its endgame. */
const PARS: Readonly<Record<number, number>> = { 256: 0.985, 512: 0.85, 1024: 0.15 };
/** The share of stages that `fast` loses, from `npm run bench -- ladder`: by large tiles, and by twin. */
const LOST_BY_TILES = [0.00003, 0.00003, 0.00003, 0.00003, 0.0005, 0.0002];
const LOST_BY_TWIN: Readonly<Record<number, number>> = { 256: 0.007, 512: 0.168, 1024: 0.9 };
/** A longer way passes a stage with ten large tiles, which no play gets through. */
const MOST_STAGES = 1024;

const isFirstOf = (stage: number, twin: number): boolean => stage % (twin / STAGE_TILE) === 0;

/**
 * A start to this stage counts, in the stage before, by its share of the par, and at most in full.
 * Otherwise a danger that no move can change would drown the small ones that a move can. The two
 * networks and the books are made with these numbers, so they change together.
 */
export function parOf(stage: number): number {
  const tiles = largeTilesIn(stage);
  const twin = twinOf(stage);
  if (!twin) return tiles < 4 ? 0.988 : 0.975;
  // The stages on the way to one twin count as one, so that a value there is the twin's chance.
  if (twin in PARS) return isFirstOf(stage, twin) ? PARS[twin] : 1;
  // A larger twin's chance is too small to rank moves, so it is played for a stage at a time.
  return [0.98, 0.85, 0.25][tiles - ENDGAME_TILES] ?? 0.05;
}

/** The chance of a stage that the values before it do not count already. */
function chanceThrough(stage: number): number {
  const twin = twinOf(stage);
  if (!twin) return 1 - LOST_BY_TILES[largeTilesIn(stage)];
  return twin in LOST_BY_TWIN && isFirstOf(stage, twin) ? 1 - LOST_BY_TWIN[twin] : parOf(stage);
}

/** The chance of getting through all the stages after this one and before `end`. */
export function chanceBetween(stage: number, end: number): number {
  if (end - stage > MOST_STAGES) return 0;
  let chance = 1;
  for (let ahead = 1; ahead < end - stage; ahead++) chance *= chanceThrough(stage + ahead);
  return chance;
}
