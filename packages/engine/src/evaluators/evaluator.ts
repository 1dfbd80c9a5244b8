import type { Region } from '../core/core.ts';
import type { DataFile } from '../data/file.ts';
import type { Question } from '../search/question.ts';
import type { Strategy } from '../search/strategy.ts';
import type { Evaluator } from '../search/types.ts';

/** One way to value moves. Each has a folder here, and a line in `list.ts`. */
export interface EvaluatorEntry {
  /** What results call it. */
  readonly family: Evaluator;
  answers(question: Question): boolean;
  readonly needs: readonly DataFile[];
  /** `data` has the contents of `needs`, in that order. */
  strategy(question: Question, data: readonly Region[]): Strategy;
}

export function suits(entry: EvaluatorEntry, question: Question): boolean {
  const isAllowed = question.evaluator === 'auto' || question.evaluator === entry.family;
  return isAllowed && entry.answers(question);
}
