import { cells, shape } from './shape.ts';

/** By exponent: how heavy a tile is. 0 for an empty cell, and strictly rising. */
export const TILE_WEIGHTS = new Int32Array(64);

const per = { tile: 0.5, weight: 0.5, slope: 0.5, pair: 0.5 };

export function setHeuristic(tile: number, weight: number, slope: number, pair: number): void {
  per.tile = tile;
  per.weight = weight;
  per.slope = slope;
  per.pair = pair;
}

/** How untidy a board is, 0 or more. */
export function heuristicScore(board: number): number {
  const { rows, cols, stride } = shape;
  let weights = 0;
  let steps = 0;
  let tiles = 0;
  let pairs = 0;
  let slopes = 0;

  for (let y = 0, row = board; y < rows; y++, row += stride) {
    const first = TILE_WEIGHTS[cells[row]];
    let left = first;
    for (let x = 0; x < cols; x++) {
      const here = TILE_WEIGHTS[cells[row + x]];
      const above = y === 0 ? here : TILE_WEIGHTS[cells[row + x - stride]];
      steps += Math.abs(here - left) + Math.abs(here - above);
      if (here !== 0) {
        weights += here;
        tiles++;
        if (here === left && x > 0) pairs++;
        if (here === above && y > 0) pairs++;
      }
      left = here;
    }
    slopes += Math.abs(first - left);
  }
  const lastRow = board + (rows - 1) * stride;
  for (let x = 0; x < cols; x++) {
    slopes += Math.abs(TILE_WEIGHTS[cells[board + x]] - TILE_WEIGHTS[cells[lastRow + x]]);
  }
  const score =
    steps - per.slope * slopes + per.weight * weights + per.tile * tiles - per.pair * pairs;
  return Math.max(score, 0);
}
