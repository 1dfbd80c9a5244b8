import { KibitzError } from '../board/errors.ts';
import type { Core } from '../core/core.ts';
import { type DataFile, type LoadedData, type MissingData, WEIGHTS_NAME } from '../data/file.ts';
import type { DataFailure, DataStore } from '../data/store.ts';
import type { Question } from '../search/question.ts';
import type { Evaluator, SearchResult } from '../search/types.ts';
import type { EvaluatorEntry } from './evaluator.ts';

export interface Evaluation {
  readonly result: SearchResult;
  readonly evaluator: Evaluator;
  /** The files that a better evaluator needed. */
  readonly missing: readonly MissingData[];
}

export type Evaluate = (question: Question) => Promise<Evaluation>;

interface Parts {
  readonly core: Core;
  readonly store: DataStore;
  readonly evaluators: readonly EvaluatorEntry[];
  readonly requireWeights: boolean;
}

/** Hands each question to the best evaluator that can take it. */
export function createEvaluate({ core, store, evaluators, requireWeights }: Parts): Evaluate {
  /** Stops at the first failure, so that nothing is fetched in vain. */
  async function loadAll(files: readonly DataFile[]): Promise<LoadedData[] | DataFailure> {
    const data: LoadedData[] = [];
    for (const file of files) {
      const outcome = await store.load(file);
      if (!('missing' in outcome)) data.push(outcome);
      else if (file.name !== WEIGHTS_NAME || !requireWeights) return outcome;
      else {
        store.forgetFailure(file);
        throw unavailable(outcome);
      }
    }
    return data;
  }

  return async (question) => {
    const failures = new Set<DataFailure>();
    for (const entry of evaluators) {
      const isAllowed = question.evaluator === 'auto' || question.evaluator === entry.family;
      if (!isAllowed || !entry.answers(question)) continue;
      const data = await loadAll(entry.needs);
      if (!Array.isArray(data)) {
        failures.add(data);
        continue;
      }
      const missing = [...failures].map((failure) => failure.missing);
      return { result: entry.analyze(core, question, data), evaluator: entry.family, missing };
    }
    const lastFailure = [...failures].at(-1);
    if (lastFailure) throw unavailable(lastFailure);
    const { rows, cols } = question.grid;
    throw new KibitzError('invalid-argument', `no learned evaluator knows ${rows}×${cols} boards`);
  };
}

function unavailable({ missing, cause }: DataFailure): KibitzError {
  return new KibitzError('weights-unavailable', missing.reason, { cause });
}
