import type { Region } from '../../core/core.ts';
import { BIT } from '../../core/effort.ts';
import type { Question } from '../../search/question.ts';
import type { Budget, Strategy } from '../../search/strategy.ts';
import type { Level } from '../../search/types.ts';
import { survivalScale, survivalStrategy } from '../network/survival.ts';
import { largeTilesOf, playerOf } from './players.ts';

const BUDGETS: Record<Level, Budget> = {
  fast: { effort: 9 * BIT, nodes: 1_200, minNodes: 0, minDepth: 2 },
  normal: { effort: 13 * BIT, nodes: 2_500, minNodes: 0, minDepth: 3 },
  strong: { effort: 24 * BIT, nodes: 100_000, minNodes: 10_000, minDepth: 3, widening: 0.01 },
  max: { effort: 40 * BIT, nodes: 2_000_000, minNodes: 700_000, minDepth: 3, widening: 0.02 },
};

/** Searches with a network for a board above 4×4, which predicts the danger of a player who slips. */
export function largeStrategy(network: Region, windows: Int32Array, question: Question): Strategy {
  const { row } = playerOf(largeTilesOf(question.grid), question.fourRate);
  return {
    ...survivalStrategy(network, 0),
    prepare(core, isGoalNear) {
      core.windows.set(windows);
      core.judgeLarge(network, row);
      return survivalScale(core, isGoalNear);
    },
    budget: (level) => BUDGETS[level],
  };
}
