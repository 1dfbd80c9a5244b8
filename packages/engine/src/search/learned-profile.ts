import type { Level } from '../types.ts';
import { BIT, byEmptyCells, costOf } from './effort.ts';
import type { Budget, Profile } from './profile.ts';

const BUDGETS: Record<Level, Budget> = {
  fast: { effort: 7 * BIT, nodes: 5_000, minDepth: 2 },
  normal: { effort: 12 * BIT, nodes: 100_000, minDepth: 3 },
  strong: { effort: 18 * BIT, nodes: 1_000_000, minDepth: 3 },
  max: { effort: 30 * BIT, nodes: 12_000_000, minDepth: 3 },
};

const SAMPLES = byEmptyCells((empty) => Math.min(empty, 8));
const CELL_COSTS = byEmptyCells((empty) => BIT / 2 + costOf(1 / Math.min(empty, 8)));

export function learnedProfile(network: Int16Array): Profile {
  return {
    cellCosts: CELL_COSTS,
    samples: SAMPLES,
    effortPerScore: BIT,
    rivalRatio: 1.05,
    rivalSlack: 0,
    rootRatio: 1.05,
    begin(core) {
      core.setNetwork(network);
      core.begin(true, 0);
    },
    budget: (level) => BUDGETS[level],
    chance: (danger) => 1 - danger,
  };
}
