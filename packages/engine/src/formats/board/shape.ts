import { KibitzError } from '../../board/errors.ts';
import { toBoard, toGrid } from '../../board/grid.ts';
import type { Board } from '../../board/types.ts';

/** A board, and the score that came with it, if any. */
export interface ScoredBoard {
  readonly board: Board;
  readonly score?: number | undefined;
}

/** Refuses ragged rows and cells that are no tile, by row and column. A blank cell is empty. */
export function checkBoard(rows: readonly unknown[][]): Board {
  return toBoard(toGrid(rows.map((row) => row.map((cell) => (cell === '' ? 0 : cell))) as Board));
}

/** Cuts a flat run into the rows of a square. */
export function foldSquare(run: readonly unknown[], unit: string): Board {
  const side = Math.sqrt(run.length);
  if (!Number.isInteger(side) || side < 2) {
    const message = `a board in one run needs a square number of ${unit}, such as 16, not ${run.length}; put / between the rows of any other`;
    throw new KibitzError('invalid-board', message);
  }
  return checkBoard(Array.from({ length: side }, (_, y) => run.slice(y * side, (y + 1) * side)));
}

/** The board of the one named reading that works. With none, the first reading's error. */
export function onlyReading(readings: Readonly<Record<string, () => Board>>): Board {
  const found = new Map<string, { name: string; board: Board }>();
  const errors: unknown[] = [];
  for (const [name, read] of Object.entries(readings)) {
    try {
      const board = read();
      found.set(board.map((row) => row.join(' ')).join(' / '), { name, board });
    } catch (error) {
      errors.push(error);
    }
  }
  if (found.size === 0) throw errors[0];
  if (found.size === 1) return [...found.values()][0].board;
  const named = [...found].map(([rows, { name, board }]) => {
    const start = rows.length > 48 ? `${rows.slice(0, 48)}…` : rows;
    return `as ${name} (${board.length}×${board[0].length}: ${start})`;
  });
  throw twoWays(named.join(' or '));
}

export function twoWays(readings: string): KibitzError {
  return new KibitzError('ambiguous', `this can be read ${readings}`);
}

export const severalBoards = (): KibitzError => twoWays('as one board or as several boards');
