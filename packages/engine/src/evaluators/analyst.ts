import type { Core } from '../backend/core.ts';
import { type DataFile, type LoadedData, WEIGHTS_NAME } from '../data/file.ts';
import type { DataFailure, DataStore } from '../data/store.ts';
import { KibitzError } from '../errors.ts';
import { withReach } from '../reach/reach.ts';
import type { Question } from '../search/question.ts';
import type { Analysis } from '../types.ts';
import type { EvaluatorEntry } from './evaluator.ts';

export type Analyst = (question: Question) => Promise<Analysis>;

interface AnalystParts {
  readonly core: Core;
  readonly store: DataStore;
  readonly evaluators: readonly EvaluatorEntry[];
  readonly requireWeights: boolean;
}

/** Hands each question to the best evaluator that can take it. */
export function createAnalyst({ core, store, evaluators, requireWeights }: AnalystParts): Analyst {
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
      const analysis = withReach(core, question, entry.analyze(core, question, data), entry.family);
      if (failures.size === 0) return analysis;
      return { ...analysis, missing: [...failures].map(({ missing }) => missing) };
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
