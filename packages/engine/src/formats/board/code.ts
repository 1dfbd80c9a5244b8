import { KibitzError } from '../../board/errors.ts';
import { faceValue, toGrid } from '../../board/grid.ts';
import type { Board } from '../../board/types.ts';

const RADIX = 36;
/** A 4×4 board in 64 bits, with the top left in the highest. */
export const HEX = /^\s*0x([\da-f]+)(?:u?l{0,2}|n)\s*$/i;

export function splitCode(row: string): number[] {
  return [...row.trim()].map((digit) => faceValue(parseInt(digit, RADIX)));
}

/** One base-36 digit for each cell's exponent, with `/` between rows: `0010/2000/4310/8652`. */
export function writeBoardCode(board: Board): string {
  const { rows, cols, cells } = toGrid(board);
  if (cells.some((exponent) => exponent >= RADIX)) {
    const message = `a board code cannot hold 2^${Math.max(...cells)}: its largest tile is 2^35`;
    throw new KibitzError('unrepresentable', message);
  }
  const digits = Array.from(cells, (exponent) => exponent.toString(RADIX)).join('');
  return Array.from({ length: rows }, (_, y) => digits.slice(y * cols, (y + 1) * cols)).join('/');
}
