import type { Core } from '../core/core.ts';
import type { DataFile, LoadedData } from '../data/file.ts';
import type { Question } from '../search/question.ts';
import type { Evaluator, SearchResult } from '../search/types.ts';

/** One way to value moves. Each has a folder here, and a line in `list.ts`. */
export interface EvaluatorEntry {
  /** What results call it. */
  readonly family: Evaluator;
  answers(question: Question): boolean;
  readonly needs: readonly DataFile[];
  /** `data` has the files of `needs`, in that order. */
  analyze(core: Core, question: Question, data: readonly LoadedData[]): SearchResult;
}
