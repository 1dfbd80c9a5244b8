import type { Grid } from '../../board/grid.ts';
import { largeTilesIn, STAGE_TILE, stageOf, twinOf } from '../../evaluators/network/stages.ts';
import { tileBeingBuilt } from '../endgame.ts';

// From 4096 on, a 4×4 game with the usual share of 4s is a ladder of stages whose risks are known.
// The chance to reach a tile is that of getting through this stage, and then through all the rest.

/** The share of stages that `fast` loses, from `npm run bench -- ladder`: by large tiles, and by twin. */
const LOST_BY_TILES = [0.00003, 0.00003, 0.00003, 0.00003, 0.0005, 0.0002];
const LOST_BY_TWIN: Readonly<Record<number, number>> = { 256: 0.007, 512: 0.168, 1024: 0.9 };
/** No larger twin has been seen built. */
const LOST_BY_LARGER_TWIN = 0.999;
const NO_CHANCE = 1e-9;

/**
 * The network's danger is that of play without search. Raised to this power, it is the AI's own.
 * `npm run tune -- ladder` fits it.
 */
const POWER = 2.6;

/** For a board that is in no endgame. */
export function chanceThrough(stage: number, danger: number): number {
  // Tiles that are still to merge may hide an endgame, whose danger the tables taught the network.
  return 1 - danger ** (twinOf(stage) ? 1 : POWER);
}

/** The last stage that a move's own chance covers: in an endgame, the one that builds the twin. */
export function lastStageOf(grid: Grid): number {
  const stage = stageOf(grid);
  const twin = tileBeingBuilt(grid);
  if (!twin) return stage;
  const stages = twin / STAGE_TILE;
  // Where the twin's tiles are all there, the sum is in a later stage already.
  return twinOf(stage) === twin ? stage - (stage % stages) + stages - 1 : stage - 1;
}

function lostIn(stage: number): number {
  const twin = twinOf(stage);
  if (!twin) return LOST_BY_TILES[largeTilesIn(stage)];
  // An endgame's first stage counts for all of them.
  if (stage % (twin / STAGE_TILE) !== 0) return 0;
  return LOST_BY_TWIN[twin] ?? LOST_BY_LARGER_TWIN;
}

/** The chance of getting through every stage after this one, until the tiles add up to the target. */
export function chanceAfter(stage: number, target: number): number {
  let chance = 1;
  for (let next = stage + 1; next * STAGE_TILE < target && chance > NO_CHANCE; next++) {
    chance *= 1 - lostIn(next);
  }
  return Math.max(chance, NO_CHANCE);
}
