import { KibitzError } from '../../board/errors.ts';
import type { Board } from '../../board/types.ts';
import { ReadError } from '../refusal.ts';

/** A board, and the score that came with it, if any. */
export interface ScoredBoard {
  readonly board: Board;
  readonly score?: number | undefined;
}

export function checkScore(digits: string | undefined): number | undefined {
  if (!digits || Number.isSafeInteger(+digits)) return digits ? +digits : undefined;
  throw new KibitzError('limit-exceeded', 'the score is past the limit of 2^53 - 1');
}

/** Cuts a flat run into the rows of a square. */
export function foldSquare(run: readonly unknown[], unit: string): unknown[][] {
  const side = Math.sqrt(run.length);
  if (!Number.isInteger(side) || side < 2) {
    const message = `a board in one run needs a square number of ${unit}, such as 16, not ${run.length}; put / between the rows of any other`;
    throw new KibitzError('invalid-board', message);
  }
  return Array.from({ length: side }, (_, y) => run.slice(y * side, (y + 1) * side));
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
  throw twoWays(
    named.join(' or '),
    [...found.values()].map(({ board }) => board),
  );
}

export function twoWays(readings: string, boards: readonly Board[] = []): ReadError {
  return new ReadError('ambiguous', `this can be read ${readings}`, {
    kind: 'two-readings',
    boards,
  });
}

export function severalBoards(): ReadError {
  const message = 'this can be read as one board or as several boards';
  return new ReadError('ambiguous', message, { kind: 'several-boards' });
}
