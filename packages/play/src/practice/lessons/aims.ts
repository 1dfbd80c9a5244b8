// What a tutorial can ask of a move. Each aim says how a move fails it, or nothing if it does not.
import type { Board, Direction, Referee } from '@kibitz/engine';
import { aimText } from '../../catalogue/en/lessons.ts';

export type Aim = (before: Board, after: Board, move: Direction, engine: Referee) => string | false;

const largestOf = (board: Board): number => Math.max(...board.flat());
const bottomRow = (board: Board): readonly number[] => board[board.length - 1];
const isCornered = (board: Board): boolean => bottomRow(board)[0] === largestOf(board);
const countOf = (board: Board, tile: number): number =>
  board.flat().filter((each) => each === tile).length;

export const inCorner: Aim = (before, after, move) =>
  !isCornered(after) &&
  (isCornered(before) ? aimText.pulls : aimText.leaves)({ move, tile: largestOf(after) });

export const fullRow: Aim = (_, after, move) =>
  bottomRow(after).includes(0) && aimText.gap({ move });

export const cornerOpen: Aim = (before, after, move) =>
  !(bottomRow(after)[0] === 0 && after[after.length - 2][0] === largestOf(after)) &&
  aimText.closed({ move, tile: largestOf(before) });

export const makes =
  (tile: number): Aim =>
  (before, after, move) =>
    countOf(after, tile) <= countOf(before, tile) && aimText.unmade({ move, tile });

export const stacks =
  (tile: number): Aim =>
  (_, after, move) =>
    !after.some((row, y) => row.some((each, x) => each === tile && after[y + 1]?.[x] === tile)) &&
    aimText.unstacked({ move, tile });

export const pairs =
  (tile: number): Aim =>
  (_, after, move) =>
    !after.some((row) => row.some((each, x) => each === tile && row[x + 1] === tile)) &&
    aimText.unpaired({ move, tile });

/** No new tile can leave up as the only move. */
export const unforced: Aim = (_, after, move, engine) => {
  const game = engine.newGame({ board: after, goal: null });
  const forces = (tile: number): boolean =>
    after
      .flat()
      .some(
        (cell, index) => !cell && String(engine.legalMoves(game.place(index, tile).board)) === 'up',
      );
  const tile = [2, 4].find(forces);
  return tile !== undefined && aimText.forced({ move, tile });
};
