import type { Region } from '../../core/core.ts';
import { BIT, byEmptyCells, costOf } from '../../core/effort.ts';
import type { Budget, Scale, Strategy } from '../../search/strategy.ts';
import type { Level } from '../../search/types.ts';
import { designOf } from './design.ts';

const BUDGETS: Record<Level, Budget> = {
  fast: { effort: 6 * BIT, nodes: 2_000, minNodes: 0, minDepth: 2 },
  normal: { effort: 12 * BIT, nodes: 15_000, minNodes: 0, minDepth: 3 },
  strong: { effort: 29 * BIT, nodes: 160_000, minNodes: 20_000, minDepth: 3, widening: 0.01 },
  max: { effort: 48 * BIT, nodes: 3_000_000, minNodes: 1_000_000, minDepth: 3, widening: 0.02 },
};

/** Sampling would add more noise than the differences between good moves. */
export const SAMPLES = byEmptyCells((empty) => empty);
export const CELL_COSTS = byEmptyCells((empty) => BIT / 2 + costOf(1 / empty));

const SCALE: Scale = {
  winDanger: () => 0,
  stake: (danger) => danger,
  describe: (_, danger) => ({ chance: 1 - danger }),
};

/** Searches with a 4×4 network, which predicts the chance of losing. */
export function survivalStrategy(network: Region, extraEffort = 0): Strategy {
  return {
    cellCosts: CELL_COSTS,
    samples: SAMPLES,
    effortPerScore: BIT / 2,
    rivalRatio: 1,
    rootMargin: 0.3,
    prepare(core) {
      core.useNetwork(network, designOf({ rows: 4, cols: 4 }));
      core.judgeSurvival();
      return SCALE;
    },
    budget: (level) => ({ ...BUDGETS[level], effort: BUDGETS[level].effort + extraEffort }),
  };
}
