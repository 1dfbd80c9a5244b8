import { KibitzError } from '../../board/errors.ts';
import { faceValue, toGrid } from '../../board/grid.ts';
import type { Board } from '../../board/types.ts';

const RADIX = 36;
/** By character code. */
const DIGITS = Array.from({ length: 128 }, (_, code) => parseInt(String.fromCharCode(code), RADIX));
const SLASHED = /^[\da-z]{2,12}(?:\/[\da-z]{2,12}){1,11}$/i;
/** Letters alone are a word, and `0x` begins a hex number. */
const FOUR_BY_FOUR = /^(?=.*\d)(?!0x)[\da-z]{16}$/i;
/** A 4×4 board in 64 bits, with the top left in the highest. */
export const HEX = /^\s*0x([\da-f]+)(?:u?l{0,2}|n)\s*$/i;

/** A code with `/` between its rows, or 4×4 without. Undefined for any other text, or a ragged code. */
export function readExactCode(text: string): Board | undefined {
  const rows = SLASHED.test(text)
    ? text.split('/')
    : FOUR_BY_FOUR.test(text) && text.match(/..../g);
  if (!rows || rows.some(({ length }) => length !== rows[0].length)) return undefined;
  return rows.map((row) => splitCode(row).map(faceValue));
}

/** A hex number as a code of 16 digits. Any other text stays as it is. */
export function withoutHexPrefix(text: string): string {
  return text.replace(HEX, (_, digits) => digits.padStart(16, '0'));
}

/** The exponents in a row of a code. */
export function splitCode(row: string): number[] {
  const exponents: number[] = [];
  for (const digit of row.trim()) exponents.push(DIGITS[digit.charCodeAt(0)]);
  return exponents;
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
