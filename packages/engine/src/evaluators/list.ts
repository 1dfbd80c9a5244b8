import type { EvaluatorEntry } from './evaluator.ts';
import { BLOCK_256, BLOCK_512 } from './formation/index.ts';
import { HEURISTIC } from './heuristic/index.ts';
import { EARLY_NETWORK, FOURS_NETWORK, LATE_NETWORK } from './network/index.ts';
import { SMALL_NETWORKS } from './small/index.ts';

/** Best first. A question goes to the first that answers it and whose data can be had. */
export const EVALUATORS: readonly EvaluatorEntry[] = [
  BLOCK_512,
  BLOCK_256,
  LATE_NETWORK,
  FOURS_NETWORK,
  EARLY_NETWORK,
  ...SMALL_NETWORKS,
  HEURISTIC,
];
