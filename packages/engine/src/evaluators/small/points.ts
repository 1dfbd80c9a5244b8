import { faceValue, sumOf } from '../../board/grid.ts';
import type { Size } from '../../board/types.ts';
import type { Core, Region } from '../../core/core.ts';
import { BIT } from '../../core/effort.ts';
import type { Question } from '../../search/question.ts';
import { type Budget, leastDanger, type Strategy } from '../../search/strategy.ts';
import type { Level } from '../../search/types.ts';
import { designOf, mostPoints } from '../network/design.ts';
import { CELL_COSTS, SAMPLES } from '../network/survival.ts';

const BUDGETS: Record<Level, Budget> = {
  fast: { effort: 12 * BIT, nodes: 700, minNodes: 0, minDepth: 2 },
  // A dropped move is looked into no further than the best, which may be obvious at once.
  normal: { effort: 30 * BIT, nodes: 2_500, minNodes: 600, minDepth: 3 },
  strong: { effort: 48 * BIT, nodes: 150_000, minNodes: 10_000, minDepth: 3 },
  max: { effort: 60 * BIT, nodes: 2_000_000, minNodes: 500_000, minDepth: 3 },
};

const UP_TO_NINE_CELLS = { rivalRatio: 1.003, budgets: BUDGETS };
const ROOMY = {
  // The span is ten times as wide, so the same ratio would let in far weaker rivals.
  rivalRatio: 1.0006,
  // The last pass runs further over the cap, and a hint must take no longer than on 4×4.
  budgets: { ...BUDGETS, normal: { ...BUDGETS.normal, nodes: 1_600 } },
};

/** A line of nothing but 2s ends below its root's worth, but never by this much. */
const SLACK = 256;
/** A win counts as this many times the points that playing on would bring. */
const WIN_PREMIUM = 1.1;
/** The moves that `chance` looks ahead, on average. */
const STRETCH = 50;

/**
 * Searches with a network that predicts the points to come. A tile is worth the points that merging
 * it from 2s brings, less what the 4s among new tiles are expected to save. The points of a line are
 * then, on average, the rise in the board's worth, so the search need keep no score.
 */
export function pointsStrategy(network: Region, shape: Size, question: Question): Strategy {
  const { grid, fourRate, goal } = question;
  const worthOf = (exponent: number): number =>
    faceValue(exponent) * (exponent - 1 - (2 * fourRate) / (1 + fourRate));
  const { rivalRatio, budgets } = shape.rows * shape.cols > 9 ? ROOMY : UP_TO_NINE_CELLS;
  const most = mostPoints(shape);
  const span = 4 * most + 2 * SLACK;
  const pointsOf = (danger: number): number => Math.max((1 - danger) * span - SLACK, 0);
  const pointsPerMove = 2 * (1 + fourRate) * Math.log2(sumOf(grid) + 2);

  function winDanger(core: Core): number {
    const points = pointsOf(leastDanger(core));
    return Math.max(1 - (points * WIN_PREMIUM + (goal ?? 0) + 2 * SLACK) / span, 0);
  }

  return {
    cellCosts: CELL_COSTS,
    samples: SAMPLES,
    effortPerScore: 0,
    rivalRatio,
    rootMargin: 0.4,
    prepare(core, isGoalNear) {
      // No line makes a tile more than a few doublings past the most that the board can hold.
      for (let exponent = 0; exponent < 24; exponent++)
        core.tileWorths[exponent] = worthOf(exponent);
      const rootWorth = grid.cells.reduce((sum, exponent) => sum + worthOf(exponent), 0);
      core.useNetwork(network, designOf(shape, grid));
      core.judgePoints(most, rootWorth - SLACK, 1 / span);
      return {
        winDanger: isGoalNear ? winDanger(core) : undefined,
        stake: (danger) => pointsOf(danger) / span,
        describe(danger) {
          const points = pointsOf(danger);
          return { points, chance: 1 - Math.exp(-points / pointsPerMove / STRETCH) };
        },
      };
    },
    budget: (level) => budgets[level],
  };
}
