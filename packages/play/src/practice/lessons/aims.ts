// What a tutorial can ask of a move. Each aim says how a move fails it, or nothing if it does not.
import type { Board, Referee } from '@kibitz/engine';

export type Aim = (before: Board, after: Board, engine: Referee) => string | false;

const largestOf = (board: Board): number => Math.max(...board.flat());
const bottomRow = (board: Board): readonly number[] => board[board.length - 1];
const isCornered = (board: Board): boolean => bottomRow(board)[0] === largestOf(board);
const countOf = (board: Board, tile: number): number =>
  board.flat().filter((each) => each === tile).length;

export const inCorner: Aim = (before, after) =>
  !isCornered(after) &&
  `${isCornered(before) ? 'pulls' : 'leaves'} the ${largestOf(after)} out of the bottom left corner`;

export const fullRow: Aim = (_, after) =>
  bottomRow(after).includes(0) && 'leaves a gap in the bottom row';

export const cornerOpen: Aim = (before, after) =>
  !(bottomRow(after)[0] === 0 && after[after.length - 2][0] === largestOf(after)) &&
  `does not open a gap under the ${largestOf(before)}`;

export const makes =
  (tile: number): Aim =>
  (before, after) =>
    countOf(after, tile) <= countOf(before, tile) && `makes no new ${tile}`;

export const stacks =
  (tile: number): Aim =>
  (_, after) =>
    !after.some((row, y) => row.some((each, x) => each === tile && after[y + 1]?.[x] === tile)) &&
    `does not put one ${tile} on top of the other`;

/** No new tile can leave up as the only move. */
export const unforced: Aim = (_, after, engine) => {
  const game = engine.newGame({ board: after, goal: null });
  const forces = (tile: number): boolean =>
    after
      .flat()
      .some(
        (cell, index) => !cell && String(engine.legalMoves(game.place(index, tile).board)) === 'up',
      );
  const tile = [2, 4].find(forces);
  return tile !== undefined && `leaves one gap, and a ${tile} there would force you up`;
};
