// What the rules alone say of the way from a board to a tile.
import { type Grid, sumOf } from './grid.ts';
import type { Size } from './types.ts';

/** The first tile that a player is proud of: 256 on 3×3, 2048 on 4×4, 4096 on 5×5. */
export function firstMilestone({ rows, cols }: Size): number {
  const cells = rows * cols;
  return 2 ** Math.min(cells - 1, Math.round(Math.sqrt(cells)) + 7);
}

/** Whether the sum must pass a number that fills the board with tiles that all differ. */
export function isImpossible(target: number, grid: Grid, fourRate: number): boolean {
  const sum = sumOf(grid);
  // A 4 can step over the sum that is 2 short of the target, but then not over the one before.
  const canStepOver = fourRate > 0 && (fourRate < 1 || sum % 4 === 0);
  const short = canStepOver ? 4 : 2;
  return sum <= target - short && Math.log2(target / short) >= grid.cells.length;
}

/** No fewer moves can make a tile: one for each doubling, from the smallest tile that it needs. */
export function leastMovesTo(exponent: number, { cells }: Grid): number {
  let lacking = 1;
  for (let moves = 0; moves < exponent; moves++) {
    for (const tile of cells) if (tile === exponent - moves) lacking--;
    if (lacking <= 0) return moves;
    lacking *= 2;
  }
  return Number.POSITIVE_INFINITY;
}
