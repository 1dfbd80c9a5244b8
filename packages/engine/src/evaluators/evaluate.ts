import { KibitzError } from '../board/errors.ts';
import type { MissingData } from '../data/file.ts';
import type { DataFailure, DataStore } from '../data/store.ts';
import type { Question } from '../search/question.ts';
import type { Strategy } from '../search/strategy.ts';
import type { Evaluator } from '../search/types.ts';
import { type EvaluatorEntry, type Forecast, suits } from './evaluator.ts';

/** The evaluator that takes a question. */
export interface Choice extends Pick<EvaluatorEntry, 'meaning'> {
  readonly forecast: Forecast | undefined;
  readonly evaluator: Evaluator;
  readonly strategy: Strategy;
  /** The files that a better evaluator needed. */
  readonly missing: readonly MissingData[];
}

/** Calls `use` with the best evaluator that can take a question, while its data is in place. */
export async function withEvaluator<Result>(
  store: DataStore,
  evaluators: readonly EvaluatorEntry[],
  question: Question,
  use: (choice: Choice) => Result,
): Promise<Result> {
  const failures = new Set<DataFailure>();
  for (const entry of evaluators) {
    if (!suits(entry, question)) continue;
    const outcome = await store.withFiles(entry.needs, (data) =>
      use({
        evaluator: entry.family,
        meaning: entry.meaning,
        forecast: entry.forecast,
        strategy: entry.strategy(question, data),
        missing: [...failures].map(({ missing }) => missing),
      }),
    );
    if ('result' in outcome) return outcome.result;
    failures.add(outcome);
  }
  const last = [...failures].at(-1);
  if (last)
    throw new KibitzError('weights-unavailable', last.missing.reason, { cause: last.cause });
  const { rows, cols } = question.grid;
  throw new KibitzError('invalid-argument', `no learned evaluator knows ${rows}×${cols} boards`);
}
