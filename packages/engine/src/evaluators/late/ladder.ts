// A late game is a ladder of stages. A network values a board within its own stage,
// and the chance of anything further off is that value times the chances of the stages between.
import { ENDGAME_TILES, largeTilesIn, STAGE_TILE, stageAfterTwin, twinOf } from './stages.ts';

/** By the number of large tiles, from six up. */
const ENDGAME_PARS = [0.985, 0.89, 0.26];
const LEAST_PAR = 0.05;
/** The first stage of a longer endgame also has the danger of a poor start to its second. */
const LONG_ENDGAME_PAR = 0.95;

/** The share of stages that `fast` loses, from `npm run bench -- ladder`. */
export interface Losses {
  /** Outside endgames, by the number of large tiles. */
  readonly byTiles: readonly number[];
  readonly byTwin: Readonly<Record<number, number>>;
}

export const USUAL_LOSSES: Losses = {
  byTiles: [0.00003, 0.00003, 0.00003, 0.00003, 0.0005, 0.0002],
  byTwin: { 256: 0.007, 512: 0.168, 1024: 0.9 },
};
export const HALF_FOURS_LOSSES: Losses = {
  byTiles: [0.0001, 0.0001, 0.0001, 0.002, 0.005, 0.047],
  byTwin: { 256: 0.15, 512: 0.7 },
};
/** No larger twin has been seen built. */
const LOST_BY_LARGER_TWIN = 0.999;
/** A longer way passes a stage with ten large tiles, which no play gets through. */
const MOST_STAGES = 1024;

/**
 * A start to this stage counts, in the stage before, by its share of the par, and at most in full.
 * Otherwise a danger that no move can change would drown the small ones that a move can. The two
 * networks and the books are made with these numbers, so they change together.
 */
export function parOf(stage: number): number {
  const tiles = largeTilesIn(stage);
  const twin = twinOf(stage);
  if (!twin) return tiles < 4 ? 0.988 : 0.975;
  if (tiles === ENDGAME_TILES && twin > STAGE_TILE) return LONG_ENDGAME_PAR;
  return ENDGAME_PARS[tiles - ENDGAME_TILES] ?? LEAST_PAR;
}

/** The product of a factor for each stage after `stage` and before `end`. */
function productBetween(stage: number, end: number, factorOf: (stage: number) => number): number {
  if (end - stage > MOST_STAGES) return 0;
  let product = 1;
  for (let ahead = 1; ahead < end - stage; ahead++) product *= factorOf(stage + ahead);
  return product;
}

/** What turns a value in this stage into the chance of getting to the end of its endgame. */
export function parsToTwin(stage: number): number {
  return productBetween(stage, stageAfterTwin(stage, twinOf(stage) ?? STAGE_TILE), parOf);
}

/** An endgame's first stage counts for all of them. */
function chanceThrough(stage: number, { byTiles, byTwin }: Losses): number {
  const twin = twinOf(stage);
  if (!twin) return 1 - byTiles[largeTilesIn(stage)];
  return stage % (twin / STAGE_TILE) === 0 ? 1 - (byTwin[twin] ?? LOST_BY_LARGER_TWIN) : 1;
}

/** The chance of getting through the stages after this one and its endgame, up to `end`. */
export function chanceBetween(stage: number, end: number, losses = USUAL_LOSSES): number {
  return productBetween(stage, end, (each) => chanceThrough(each, losses));
}
