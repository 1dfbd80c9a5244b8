import type { Core, Region } from '../../core/core.ts';
import type { Question } from '../../search/question.ts';
import type { Strategy } from '../../search/strategy.ts';
import type { Level, Prospect } from '../../search/types.ts';
import { designOf, type NetworkShape } from '../network/design.ts';
import { survivalScale, survivalStrategy } from '../network/survival.ts';
import { parOf } from './ladder.ts';
import { stageOf } from './stages.ts';

/**
 * The pars hide the danger of the stages to come. This much stands for it in a move's `chance`,
 * or the coach would blame a move for multiplying next to nothing.
 */
const DANGER_BEYOND = 0.05;

/** A game can be lost here, unlike before, so the quick levels may work longer and all look wider. */
const NODES: Partial<Record<Level, number>> = { fast: 5_000, normal: 25_000 };
const RIVAL_RATIO = 1.1;

export interface LateSearch {
  readonly network: Region;
  readonly shape: NetworkShape;
  /** The share of 4s for which the network's chances hold. */
  readonly fourRate: number;
  readonly extraEffort: number;
  /** Readies any book or table, and says what the search's values then mean. */
  prepare(core: Core): Prospect;
}

/** Searches one stage, with the late network or the endgame network. */
export function lateStrategy({ grid, fourRate }: Question, late: LateSearch): Strategy {
  const strategy = survivalStrategy(late.network, late.extraEffort);
  return {
    ...strategy,
    rivalRatio: RIVAL_RATIO,
    budget(level) {
      const budget = strategy.budget(level);
      return { ...budget, nodes: NODES[level] ?? budget.nodes };
    },
    prepare(core, isGoalNear) {
      core.useNetwork(late.network, designOf(late.shape));
      core.judgeLate();
      core.setScales(1, 1 / parOf(stageOf(grid) + 1));
      const prospect = late.prepare(core);
      return {
        winDanger: survivalScale(core, isGoalNear).winDanger,
        // Where little chance is left, a rival must come close in that.
        stake: (danger) => danger * (1 - danger),
        describe: (danger) => ({ chance: (1 - danger) * (1 - DANGER_BEYOND) }),
        prospect: fourRate === late.fourRate ? prospect : undefined,
      };
    },
  };
}
