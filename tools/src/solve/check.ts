import { type Board, DIRECTIONS } from '@kibitz/engine';
import { type BlockFlags, blockCommand, solveBlock } from './block.ts';
import { type ExactValues, readPositions } from './positions.ts';
import { SmallBoardSolver } from './small-board.ts';

function solverFor(
  board: Board,
  tile: number | undefined,
  flags: BlockFlags,
): (board: Board) => ExactValues {
  if (tile !== undefined) {
    const solution = solveBlock({ ...flags, tile });
    return (other) => solution.chances(other);
  }
  const solver = new SmallBoardSolver(
    { rows: board.length, cols: board[0].length },
    flags.fourRate,
  );
  return (other) => solver.pointsAfter(other);
}

export const check = blockCommand('check')
  .description("compare a file of exact values, for the block or a small board, with the solver's")
  .argument('<file>', 'positions, as `sample` prints them')
  .action((file: string, flags: BlockFlags) => {
    const solvers = new Map<string, (board: Board) => ExactValues>();
    const gaps = readPositions(file).flatMap(({ board, tile, values }) => {
      const kind = `${board.length} ${board[0].length} ${tile}`;
      const solve = solvers.get(kind) ?? solverFor(board, tile, flags);
      solvers.set(kind, solve);
      const ours = solve(board);
      return DIRECTIONS.filter((move) => values[move] !== undefined).map((move) =>
        Math.abs((ours[move] ?? 0) - (values[move] ?? 0)),
      );
    });
    console.log(
      `${gaps.length} moves. The largest difference is ${Math.max(...gaps).toPrecision(2)}.`,
    );
  });
