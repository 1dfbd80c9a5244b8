import { countEmpty, type Grid } from '../../board/grid.ts';

// The heuristic's danger only ranks moves. A logistic model turns it into the chance of living
// through the next STRETCH moves. `npm run tune -- chance` fits the factors.

export const STRETCH = 50;
const FACTORS = [-5.14, -1.173, -0.816, 0.417, 0.601];
/** More room than this is no help to a board that is about to jam. */
const AMPLE_ROOM = 10;
const NEAR_ZERO = 1e-9;
/** A loss that comes later counts for a hair less than 1. */
export const CERTAIN_LOSS = 1 - 1e-7;

function logOdds(share: number): number {
  return Math.log((share + NEAR_ZERO) / (1 - share + NEAR_ZERO));
}

export function chanceFeatures(grid: Grid, danger: number, rootDanger: number): number[] {
  // Every distinct tile needs a cell, however well the others merge.
  const room = Math.min(grid.cells.length - new Set(grid.cells).add(0).size, AMPLE_ROOM);
  return [1, logOdds(danger), logOdds(Math.max(rootDanger, 0.01)), countEmpty(grid), room];
}

export function heuristicChance(grid: Grid, danger: number, rootDanger: number): number {
  if (danger > CERTAIN_LOSS) return 0;
  const features = chanceFeatures(grid, danger, rootDanger);
  return 1 / (1 + Math.exp(-features.reduce((sum, feature, at) => sum + feature * FACTORS[at], 0)));
}
