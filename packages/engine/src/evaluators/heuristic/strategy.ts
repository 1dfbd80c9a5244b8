import { countEmpty, type Grid } from '../../board/grid.ts';
import type { Core } from '../../core/core.ts';
import { BIT, byEmptyCells, costOf } from '../../core/effort.ts';
import type { Budget, Strategy } from '../../search/strategy.ts';
import type { Level } from '../../search/types.ts';
import { heuristicChance } from './chance.ts';
import { HEURISTIC_TUNING, type HeuristicTuning, OPEN_BOARD_TUNING, weightsOf } from './tuning.ts';

/** With this many empty cells, a board is open. */
const OPEN_FROM = 16;
/** While tiles are small, a loss still has to outweigh any amount of clutter. */
const LEAST_SCALE_EXPONENT = 9;
/** Open boards are safe, so a level's effort falls by this much for each empty cell. */
const EFFORT_PER_EMPTY_CELL = 6;
/** A win counts as no danger at all, so a loss must weigh more, or haste would be worth a gamble. */
const CAUTION_NEAR_GOAL = 8;

const BUDGETS: Record<Level, Budget> = {
  fast: { effort: 11 * BIT, nodes: 6_000, minNodes: 0, minDepth: 2 },
  normal: { effort: 13 * BIT, nodes: 30_000, minNodes: 0, minDepth: 3 },
  strong: { effort: 19 * BIT, nodes: 500_000, minNodes: 20_000, minDepth: 3 },
  max: { effort: 32 * BIT, nodes: 4_000_000, minNodes: 2_000_000, minDepth: 3 },
};

/** The more open the board, the less it matters where a tile lands. */
const SAMPLES = byEmptyCells((empty) => (empty <= 8 ? empty : empty <= 24 ? 6 : 4));
const CELL_COSTS = byEmptyCells((empty) => BIT + costOf(1 / Math.min(empty, 8)));

/** Readies the heuristic for the board in the core's root, and gives the danger that it sees there. */
export function prepareHeuristic(
  core: Core,
  grid: Grid,
  usual = HEURISTIC_TUNING,
  caution = 1,
): number {
  const tuning = tuningFor(grid, usual);
  const weights = weightsOf(tuning);
  core.tileWeights.set(weights);
  core.setHeuristic(tuning.tile, tuning.weight, tuning.slope, tuning.pair);
  let largest = LEAST_SCALE_EXPONENT;
  for (const exponent of grid.cells) largest = Math.max(largest, exponent);
  return core.useHeuristic(tuning.loss * weights[largest] * caution);
}

function tuningFor(grid: Grid, usual: HeuristicTuning): HeuristicTuning {
  return countEmpty(grid) >= OPEN_FROM ? OPEN_BOARD_TUNING : usual;
}

export function heuristicStrategy(grid: Grid, usual = HEURISTIC_TUNING): Strategy {
  const { rivalRatio, rootMargin } = tuningFor(grid, usual);
  return {
    cellCosts: CELL_COSTS,
    samples: SAMPLES,
    effortPerScore: 0,
    rivalRatio,
    rootMargin,
    prepare(core, isGoalNear) {
      const rootDanger = prepareHeuristic(core, grid, usual, isGoalNear ? CAUTION_NEAR_GOAL : 1);
      return {
        winDanger: 0,
        stake: (danger) => danger,
        describe: (danger) => ({ chance: heuristicChance(grid, danger, rootDanger) }),
      };
    },
    budget(level) {
      const budget = BUDGETS[level];
      const saved = EFFORT_PER_EMPTY_CELL * Math.min(countEmpty(grid), 24);
      return { ...budget, effort: Math.max(budget.effort - saved, 0) };
    },
  };
}
