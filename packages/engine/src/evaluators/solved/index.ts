import type { Mover } from '../../board/mover.ts';
import { slide } from '../../core/moves.ts';
import type { Deal } from '../../search/halving.ts';
import type { Solution } from '../../search/strategy.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { heuristicStrategy } from '../heuristic/strategy.ts';
import { solve } from './solve.ts';

const MOST_CELLS = 6;
/** So many points to come give a move a value of a half. */
const MIDDLING_POINTS = 100;
/** The share of a value that goes to the points, which settle a tie in the chance of the goal. */
const TIE_BREAK = 1e-9;

const valueOfPoints = (points: number): number => points / (points + MIDDLING_POINTS);

/** It plays for the goal while that can be reached, and else for points. */
function solutionOf(slideOnCore: Mover['slide'], { grid, fourRate, goal }: Deal): Solution {
  const forPoints = solve(slideOnCore, grid, fourRate, null);
  const forGoal = solve(slideOnCore, grid, fourRate, goal);
  const isForGoal = goal !== null && forGoal.ofBoard(grid) > 0;
  return {
    worthOf: (isForGoal ? forGoal : forPoints).ofBoard,
    rate(after, gained) {
      const points = gained + forPoints.ofAfterstate(after);
      const value = valueOfPoints(points);
      if (!isForGoal) return { value, chance: value, points };
      const chance = Math.min(forGoal.ofAfterstate(after), 1);
      return { value: chance + TIE_BREAK * (value - chance), chance, points: undefined };
    },
  };
}

export const SOLVED: EvaluatorEntry = {
  family: 'solved',
  meaning: 'perfect',
  forecast: {
    isChecked: () => true,
    ofTile(tile, searched) {
      const { grid, fourRate } = searched.deal;
      const { ofAfterstate } = solve(searched.slide, grid, fourRate, tile);
      return (move) => ofAfterstate(searched.after(move));
    },
  },
  answers: ({ grid }) => grid.cells.length <= MOST_CELLS,
  needs: [],
  strategy: (question) => ({
    ...heuristicStrategy(question.grid),
    solution: (core) => solutionOf((grid, direction) => slide(core, grid, direction), question),
  }),
};
