import { KibitzError } from '../../errors.ts';
import { toBoard, toGrid } from '../../grid.ts';
import type { Board } from '../../types.ts';

/** A board, and the score that came with it, if any. */
export interface ScoredBoard {
  readonly board: Board;
  readonly score?: number | undefined;
}

export type Reading = readonly [name: string, read: () => Board];

/** Refuses ragged rows and cells that are no tile, by row and column. */
export function checkBoard(rows: unknown): Board {
  return toBoard(toGrid(rows as Board));
}

/** Cuts a flat run into the rows of a square. */
export function foldSquare<Cell>(run: readonly Cell[], unit: string): Cell[][] {
  const side = Math.sqrt(run.length);
  if (!Number.isInteger(side) || side < 2) {
    throw new KibitzError(
      'invalid-board',
      `a board in one run needs a square number of ${unit}, such as 16, not ${run.length}; put / between the rows of any other`,
    );
  }
  return Array.from({ length: side }, (_, y) => run.slice(y * side, (y + 1) * side));
}

/** The board of the one reading that works. With none, the first reading's error. */
export function onlyReading(readings: readonly Reading[]): Board {
  const found = new Map<string, { name: string; board: Board }>();
  const errors: unknown[] = [];
  for (const [name, read] of readings) {
    try {
      const board = read();
      found.set(board.map((row) => row.join(' ')).join(' / '), { name, board });
    } catch (error) {
      errors.push(error);
    }
  }
  const [first] = found.values();
  if (!first) throw errors[0];
  if (found.size === 1) return first.board;
  const named = [...found].map(([rows, { name, board }]) => {
    const start = rows.length > 48 ? `${rows.slice(0, 48)}…` : rows;
    return `as ${name} (${board.length}×${board[0].length}: ${start})`;
  });
  throw new KibitzError('ambiguous', `this can be read ${named.join(' or ')}`);
}
