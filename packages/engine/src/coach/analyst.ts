import type { Core } from '../core/core.ts';
import type { Evaluate } from '../evaluators/evaluate.ts';
import type { Question } from '../search/question.ts';
import type { Analysis } from './analysis.ts';
import { withReach } from './reach/reach.ts';

export type Analyst = (question: Question) => Promise<Analysis>;

/** Turns what the evaluators find into the analysis that callers get. */
export function createAnalyst(core: Core, evaluate: Evaluate): Analyst {
  return async (question) => {
    const { result, evaluator, missing } = await evaluate(question);
    const analysis = withReach(core, question, result, evaluator);
    return missing.length === 0 ? analysis : { ...analysis, missing };
  };
}
