import type { Core, Region } from '../../core/core.ts';
import { BIT, byEmptyCells, costOf } from '../../core/effort.ts';
import { type Budget, leastDanger, type Scale, type Strategy } from '../../search/strategy.ts';
import type { Level } from '../../search/types.ts';
import { designOf } from './design.ts';

/** Halfway between the two shares of 4s that networks are trained on. */
export const MANY_FOURS_FROM = 0.3;

const BUDGETS: Record<Level, Budget> = {
  fast: { effort: 6 * BIT, nodes: 2_000, minNodes: 0, minDepth: 2 },
  normal: { effort: 12 * BIT, nodes: 3_500, minNodes: 0, minDepth: 3 },
  strong: { effort: 29 * BIT, nodes: 160_000, minNodes: 20_000, minDepth: 3, widening: 0.01 },
  max: { effort: 48 * BIT, nodes: 3_000_000, minNodes: 1_000_000, minDepth: 3, widening: 0.02 },
};

/** Sampling would add more noise than the differences between good moves. */
export const SAMPLES = byEmptyCells((empty) => empty);
export const CELL_COSTS = byEmptyCells((empty) => BIT / 2 + costOf(1 / empty));

/**
 * A win has no danger, and a board that is about to win has that of the whole game after it. Lines
 * that see a win and lines that stop short of one would be on two scales. So the goal counts only
 * from this danger on, where the board may not last that long.
 */
const DESPERATE = 0.05;

const FOR_THE_LONG_RUN: Scale = {
  winDanger: undefined,
  stake: (danger) => danger,
  describe: (danger) => ({ chance: 1 - danger }),
};
const FOR_THE_GOAL: Scale = {
  ...FOR_THE_LONG_RUN,
  winDanger: 0,
  describe: (danger) => ({ chance: (1 - danger) * (1 - DESPERATE) }),
};

export function survivalScale(core: Core, isGoalNear: boolean): Scale {
  return isGoalNear && leastDanger(core) >= DESPERATE ? FOR_THE_GOAL : FOR_THE_LONG_RUN;
}

/** Searches with a 4×4 network, which predicts the chance of losing. */
export function survivalStrategy(network: Region, extraEffort: number): Strategy {
  return {
    cellCosts: CELL_COSTS,
    samples: SAMPLES,
    effortPerScore: BIT / 2,
    rivalRatio: 1,
    rootMargin: 0.3,
    prepare(core, isGoalNear) {
      core.useNetwork(network, designOf({ rows: 4, cols: 4 }));
      core.judgeSurvival();
      return survivalScale(core, isGoalNear);
    },
    budget: (level) => ({ ...BUDGETS[level], effort: BUDGETS[level].effort + extraEffort }),
  };
}
