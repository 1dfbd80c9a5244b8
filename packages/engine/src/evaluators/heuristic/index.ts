import type { EvaluatorEntry } from '../evaluator.ts';
import { heuristicStrategy } from './strategy.ts';

/** It answers everything and needs nothing, so it ends the list. */
export const HEURISTIC: EvaluatorEntry = {
  family: 'heuristic',
  answers: () => true,
  needs: [],
  strategy: ({ grid }) => heuristicStrategy(grid),
};
