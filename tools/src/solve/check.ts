import { type Board, DIRECTIONS } from '@kibitz/engine';
import { type ExactValues, readPositions } from './positions.ts';
import { type ProblemFlags, problemCommand, problemOf, solve } from './problem.ts';
import { SmallBoardSolver } from './small-board.ts';

function solverFor(
  board: Board,
  tile: number | undefined,
  flags: ProblemFlags,
): (board: Board) => ExactValues {
  if (tile !== undefined) {
    const solution = solve(problemOf({ ...flags, tile }));
    return (other) => solution.chances(other);
  }
  const solver = new SmallBoardSolver(
    { rows: board.length, cols: board[0].length },
    flags.fourRate,
  );
  return (other) => solver.pointsAfter(other);
}

export const check = problemCommand('check')
  .description("compare a file of exact values, for the block or a small board, with the solver's")
  .argument('<file>', 'positions, as `sample` prints them')
  .action((file: string, flags: ProblemFlags) => {
    const solvers = new Map<string, (board: Board) => ExactValues>();
    const gaps = readPositions(file).flatMap(({ board, tile, values }) => {
      const kind = `${board.length} ${board[0].length} ${tile}`;
      const valuesOf = solvers.get(kind) ?? solverFor(board, tile, flags);
      solvers.set(kind, valuesOf);
      const ours = valuesOf(board);
      return DIRECTIONS.filter((move) => values[move] !== undefined).map((move) =>
        Math.abs((ours[move] ?? 0) - (values[move] ?? 0)),
      );
    });
    console.log(
      `${gaps.length} moves. The largest difference is ${Math.max(...gaps).toPrecision(2)}.`,
    );
  });
