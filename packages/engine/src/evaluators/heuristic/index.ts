import { search } from '../../search/search.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { heuristicStrategy } from './strategy.ts';

/** It answers everything and needs nothing, so it ends the list. */
export const HEURISTIC: EvaluatorEntry = {
  family: 'heuristic',
  answers: () => true,
  needs: [],
  analyze: (core, question) => search(core, question, heuristicStrategy(question.grid)),
};
