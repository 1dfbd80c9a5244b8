// Most programs write a tile as its face value, and some as its exponent.
import { describe, printable } from '../../board/arguments.ts';
import { KibitzError } from '../../board/errors.ts';
import { exponentOf, faceValue, toGrid } from '../../board/grid.ts';
import { LIMITS } from '../../board/limits.ts';
import type { Board } from '../../board/types.ts';
import { ReadError, type Refusal } from '../refusal.ts';

export interface Notation {
  /** Whether this is a tile or an empty cell. A blank field is empty. */
  isCell(cell: unknown): boolean;
  /** Refuses ragged rows, and names the row and column of anything that is no cell. */
  toBoard(rows: readonly unknown[][]): Board;
}

const MAX_EXPONENT = Math.log2(LIMITS.maxTile);
const MAX_QUOTED_LENGTH = 20;

export const FACE_VALUES: Notation = {
  isCell: (cell) => cell === '' || exponentOf(cell) !== undefined,
  toBoard(rows) {
    const board = rows.map((row) => row.map((cell) => (cell === '' ? 0 : cell))) as Board;
    try {
      toGrid(board);
      return board;
    } catch (error) {
      const fault = firstFault(rows, FACE_VALUES);
      if (!fault || !(error instanceof KibitzError)) throw error;
      throw new ReadError(error.code, error.message, fault);
    }
  },
};

export const EXPONENTS: Notation = {
  isCell: (cell) =>
    cell === '' || (Number.isInteger(cell) && Number(cell) >= 0 && Number(cell) <= MAX_EXPONENT),
  toBoard(rows) {
    const fault = firstFault(rows, EXPONENTS);
    if (fault?.kind !== 'bad-cell') {
      return FACE_VALUES.toBoard(rows.map((row) => row.map((cell) => faceValue(Number(cell)))));
    }
    const { row, column } = fault;
    const message = `row ${row}, column ${column}: expected an exponent from 0 to ${MAX_EXPONENT}, not ${describe(rows[row - 1][column - 1])}`;
    throw new ReadError('invalid-board', message, fault);
  },
};

function firstFault(rows: readonly unknown[][], { isCell }: Notation): Refusal | undefined {
  for (const [y, row] of rows.entries()) {
    const expected = rows[0].length;
    if (row.length !== expected)
      return { kind: 'ragged-row', row: y + 1, cells: row.length, expected };
    const x = row.findIndex((cell) => !isCell(cell));
    if (x < 0) continue;
    const found = row[x];
    const cell = typeof found === 'string' ? printable(found) : describe(found);
    return { kind: 'bad-cell', row: y + 1, column: x + 1, cell: cell.slice(0, MAX_QUOTED_LENGTH) };
  }
  return undefined;
}
