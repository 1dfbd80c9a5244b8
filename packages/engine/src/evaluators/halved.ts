import { halve, isAllFours } from '../search/halving.ts';
import type { Scale } from '../search/strategy.ts';
import type { EvaluatorEntry } from './evaluator.ts';

function withPointsDoubled(scale: Scale): Scale {
  return {
    ...scale,
    describe(danger) {
      const { chance, points } = scale.describe(danger);
      return points === undefined ? { chance } : { chance, points: 2 * points };
    },
  };
}

/** The same evaluator, for games with nothing but 4s. */
export function halved(entry: EvaluatorEntry): EvaluatorEntry {
  return {
    ...entry,
    answers: (question) => isAllFours(question) && entry.answers(halve(question)),
    strategy(question, data) {
      const strategy = entry.strategy(halve(question), data);
      return {
        ...strategy,
        isHalved: true,
        prepare: (core, isGoalNear) => withPointsDoubled(strategy.prepare(core, isGoalNear)),
      };
    },
  };
}
