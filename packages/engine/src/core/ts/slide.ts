import { BOARD_BYTES, cells, DOWN, LEFT, RIGHT, shape, UP } from './shape.ts';
import { slide4x4 } from './slide-4x4.ts';

/** Writes the board after a move to `to`, and tells whether it differs. */
export function slide(from: number, to: number, direction: number): boolean {
  const { rows, cols, stride, is4x4 } = shape;
  if (is4x4) return slide4x4(from, to, direction);
  const alongRows = direction === LEFT || direction === RIGHT;
  const lines = alongRows ? rows : cols;
  const length = alongRows ? cols : rows;
  const lineStep = alongRows ? stride : 1;
  const forward = alongRows ? 1 : stride;
  const step = direction === LEFT || direction === UP ? forward : -forward;
  let wall = direction === RIGHT || direction === DOWN ? (length - 1) * forward : 0;

  let changed = false;
  for (let line = 0; line < lines; line++, wall += lineStep) {
    let next = wall;
    let mergeable = 0;
    for (let read = wall, left = length; left > 0; left--, read += step) {
      const tile = cells[from + read];
      cells[to + read] = 0;
      if (tile === 0) continue;
      if (tile === mergeable) {
        cells[to + next - step] = tile + 1;
        mergeable = 0;
        changed = true;
      } else {
        cells[to + next] = tile;
        mergeable = tile;
        if (next !== read) changed = true;
        next += step;
      }
    }
  }
  return changed;
}

/**
 * Writes the boards that the legal moves lead to, once `board` has one more tile, BOARD_BYTES apart
 * from `to` on. Gives their number.
 */
export function slideAll(board: number, cell: number, exponent: number, to: number): number {
  let legal = 0;
  cells[board + cell] = exponent;
  for (let direction = 0; direction < 4; direction++) {
    if (slide(board, to + legal * BOARD_BYTES, direction)) legal++;
  }
  cells[board + cell] = 0;
  return legal;
}
