import type { EvaluatorEntry } from '../evaluator.ts';
import { FITTED } from '../forecast/fitted.ts';
import { modelled } from '../forecast/modelled.ts';
import { heuristicStrategy } from './strategy.ts';

/** It answers everything and needs nothing, so it ends the list. */
export const HEURISTIC: EvaluatorEntry = {
  family: 'heuristic',
  meaning: 'order',
  forecast: {
    isChecked: () => false,
    ofTile: (tile, searched) => modelled(FITTED.heuristic, tile, searched),
  },
  answers: () => true,
  needs: [],
  strategy: ({ grid }) => heuristicStrategy(grid),
};
