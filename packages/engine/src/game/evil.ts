import { countEmpty, type Grid } from '../board/grid.ts';
import type { Core } from '../core/core.ts';
import { byEmptyCells, power } from '../core/effort.ts';
import { setRoot, strideOf } from '../core/moves.ts';
import type { Spawn } from './spawners.ts';

// A seed gives the same game for good, so NO NUMBER HERE MAY CHANGE. They are the first release's
// heuristic, kept apart from the AI's own, which may be tuned.

const USUAL = { weights: weightsOf(22), tile: 650, weight: 1.3, pair: 2000, loss: 14 };
const OPEN = { weights: weightsOf(16), tile: 30_000, weight: 30, pair: 30_000, loss: 400 };
const SLOPE = 0.86;
const MEMORY_BITS = 18;
const RIVAL_RATIO = 1.01;
const LEAST_SCALE_EXPONENT = 9;
/** With this many empty cells, a board is open. */
const OPEN_FROM = 16;
/** With this few, there is time to look at the tile after this one too. */
const CROWDED = 4;
/** More cells than 24 would cost several `fast` decisions, so wider boards are sampled. */
const SAMPLES = byEmptyCells((empty) => Math.min(empty, 24));
/** Effort here counts tiles. */
const CELL_COSTS = byEmptyCells(() => 1);

function weightsOf(eighths: number): Int32Array {
  return Int32Array.from(
    { length: 64 },
    (_, exponent) =>
      Math.min(Math.round(2 ** 14 * power(exponent / 8, eighths)), 2 ** 24) + exponent,
  );
}

/** The cell and tile that a short search rates worst for the player. */
export function worstTile(core: Core, grid: Grid, fourRate: number): Spawn {
  const empty = countEmpty(grid);
  const { weights, tile, weight, pair, loss } = empty >= OPEN_FROM ? OPEN : USUAL;
  setRoot(core, grid);
  core.begin(MEMORY_BITS);
  core.cellCosts.set(CELL_COSTS);
  core.samples.set(SAMPLES);
  core.setTiles(fourRate, 0, 0);
  core.setPruning(0, RIVAL_RATIO);
  core.tileWeights.set(weights);
  core.setHeuristic(tile, weight, SLOPE, pair);
  core.useHeuristic(loss * weights[Math.max(LEAST_SCALE_EXPONENT, ...grid.cells)]);

  const worst = core.worstTile(empty <= CROWDED ? 2 : 1);
  const offset = worst >> 2;
  const stride = strideOf(grid);
  const index = Math.floor(offset / stride) * grid.cols + (offset % stride);
  return { index, exponent: worst & 3 };
}
