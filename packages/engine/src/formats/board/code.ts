import { KibitzError } from '../../errors.ts';
import { faceValue, toGrid } from '../../grid.ts';
import type { Board } from '../../types.ts';
import { checkBoard, foldSquare } from './shape.ts';

const RADIX = 36;

export function isCodeRow(text: string): boolean {
  return /^[0-9a-z]+$/i.test(text);
}

/** Reads a board code from its rows. A single one holds a whole square board. */
export function readBoardCode(rows: readonly string[]): Board {
  const values = rows.map((row) => [...row].map((digit) => faceValue(parseInt(digit, RADIX))));
  return checkBoard(values.length === 1 ? foldSquare(values[0], 'digits') : values);
}

/** One base-36 digit for each cell's exponent, with `/` between rows: `0010/2000/4310/8652`. */
export function writeBoardCode(board: Board): string {
  const { rows, cols, cells } = toGrid(board);
  const tooBig = cells.findIndex((exponent) => exponent >= RADIX);
  if (tooBig >= 0) {
    throw new KibitzError(
      'unrepresentable',
      `a board code cannot hold 2^${cells[tooBig]}: its largest tile is 2^${RADIX - 1}`,
    );
  }
  const digits = Array.from(cells, (exponent) => exponent.toString(RADIX)).join('');
  return Array.from({ length: rows }, (_, y) => digits.slice(y * cols, (y + 1) * cols)).join('/');
}
