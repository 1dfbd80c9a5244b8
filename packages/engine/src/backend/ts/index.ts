import type { Core } from '../core.ts';
import { setHeuristic, WEIGHTS } from './heuristic.ts';
import { legalMoves, play } from './moves.ts';
import { setNetwork } from './network.ts';
import {
  begin,
  CELL_COSTS,
  rateMove,
  SAMPLES,
  setPruning,
  setTiles,
  work,
  worstTile,
} from './search.ts';
import { cells, MOVED, ROOT, setShape } from './shape.ts';

/**
 * Engines share this one core, because module-level arrays are the fastest in JavaScript. That is
 * safe: each call sets all that it reads, and runs to its end without a pause.
 */
export const tsCore: Core = {
  name: 'ts',
  root: cells.subarray(ROOT),
  moved: cells.subarray(MOVED),
  weights: WEIGHTS,
  cellCosts: CELL_COSTS,
  samples: SAMPLES,
  setShape,
  legalMoves,
  play,
  setHeuristic,
  setNetwork,
  setTiles,
  setPruning,
  begin,
  rateMove,
  worstTile,
  nodes: () => work.nodes,
  depth: () => work.depth,
};
