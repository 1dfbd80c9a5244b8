import { describe } from './arguments.ts';
import { KibitzError } from './errors.ts';
import { LIMITS } from './limits.ts';
import type { Board } from './types.ts';

/** A checked board: one exponent per cell, row by row, 0 for empty. Never changed once made. */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
  readonly cells: Uint8Array;
}

const FACE_VALUES = Array.from({ length: 64 }, (_, exponent) => (exponent ? 2 ** exponent : 0));
/** That of 131072, the largest tile on 4×4. */
const LARGEST_USUAL_EXPONENT = 17;
const EXPONENTS =
  '; the board looks like exponents, so use the option exponents (--exponents), or give each tile’s value, such as 8 for 3';

export function faceValue(exponent: number): number {
  // A shift gives a small integer, and arrays of those are quicker to make than arrays of floats.
  return exponent < 30 ? (1 << exponent) & ~1 : FACE_VALUES[exponent];
}

/** The exponent of a tile, 0 for an empty cell, or undefined for anything else. */
export function exponentOf(value: unknown): number | undefined {
  const exponent = smallExponentOf(value);
  if (exponent >= 0) return exponent;
  const large = FACE_VALUES.indexOf(value as number);
  return large >= 0 && FACE_VALUES[large] <= LIMITS.maxTile ? large : undefined;
}

/** -1 but for a tile below 2^31. A gap has no branch of its own, as that is hard to predict. */
function smallExponentOf(value: unknown): number {
  if (typeof value !== 'number') return -1;
  const exponent = 31 - Math.clz32(value | 1);
  return value >= 0 && ((1 << exponent) & ~1) === value ? exponent : -1;
}

export function toGrid(board: Board): Grid {
  const rows = checkSide(board, 'a board', 'rows');
  const cols = checkSide(board[0], 'row 1', 'cells');
  const cells = new Uint8Array(rows * cols);
  for (let y = 0, cell = 0; y < rows; y++) {
    const row = board[y];
    if (!Array.isArray(row) || row.length !== cols) throw badRow(row, y, cols);
    for (let x = 0; x < cols; x++) {
      const exponent = smallExponentOf(row[x]);
      cells[cell++] = exponent >= 0 ? exponent : checkCell(board, y, x);
    }
  }
  return { rows, cols, cells };
}

function badRow(row: unknown, y: number, cols: number): KibitzError {
  const found = Array.isArray(row) ? `has ${row.length} cells` : `is ${describe(row)}`;
  return invalidBoard(`row ${y + 1} ${found}, but row 1 has ${cols} cells`);
}

function checkCell(board: Board, y: number, x: number): number {
  const exponent = exponentOf(board[y][x]);
  if (exponent !== undefined) return exponent;
  throw invalidBoard(
    `row ${y + 1}, column ${x + 1}: expected 0 or a power of two from 2 to 2^${exponentOf(LIMITS.maxTile)}, not ${describe(board[y][x])}${looksLikeExponents(board) ? EXPONENTS : ''}`,
  );
}

/** One small number that is no tile is more likely a slip, unless it is a 1. */
function looksLikeExponents(board: Board): boolean {
  const cells = board.flat();
  const strays = cells.filter((cell) => exponentOf(cell) === undefined);
  const isExponent = (cell: number): boolean =>
    Number.isInteger(cell) && cell >= 0 && cell <= LARGEST_USUAL_EXPONENT;
  return cells.every(isExponent) && (strays.length > 1 || strays[0] === 1);
}

export function toBoard({ rows, cols, cells }: Grid): number[][] {
  // A literal is the quickest array to make, and one that starts empty the slowest.
  if (rows === 4 && cols === 4) {
    return [rowOfFour(cells, 0), rowOfFour(cells, 4), rowOfFour(cells, 8), rowOfFour(cells, 12)];
  }
  const board = new Array<number[]>(rows);
  for (let y = 0, cell = 0; y < rows; y++) {
    const row = new Array<number>(cols);
    for (let x = 0; x < cols; x++) row[x] = faceValue(cells[cell++]);
    board[y] = row;
  }
  return board;
}

function rowOfFour(cells: Uint8Array, at: number): number[] {
  return [
    faceValue(cells[at]),
    faceValue(cells[at + 1]),
    faceValue(cells[at + 2]),
    faceValue(cells[at + 3]),
  ];
}

export function countEmpty({ cells }: Grid): number {
  let count = 0;
  for (let index = 0; index < cells.length; index++) count += Number(cells[index] === 0);
  return count;
}

export function sumOf({ cells }: Grid): number {
  return cells.reduce((sum, exponent) => sum + FACE_VALUES[exponent], 0);
}

function checkSide(list: unknown, name: string, items: string): number {
  if (!Array.isArray(list)) {
    throw invalidBoard(`${name} must be an array of ${items}, not ${describe(list)}`);
  }
  const { minSide, maxSide } = LIMITS;
  if (list.length < minSide || list.length > maxSide) {
    throw invalidBoard(`${name} must have ${minSide} to ${maxSide} ${items}, not ${list.length}`);
  }
  return list.length;
}

function invalidBoard(message: string): KibitzError {
  return new KibitzError('invalid-board', message);
}

export function maxTileOf({ cells }: Grid): number {
  let max = 0;
  for (let index = 0; index < cells.length; index++) if (cells[index] > max) max = cells[index];
  return faceValue(max);
}

export function withTile({ rows, cols, cells }: Grid, index: number, exponent: number): Grid {
  const changed = cells.slice();
  changed[index] = exponent;
  return { rows, cols, cells: changed };
}
