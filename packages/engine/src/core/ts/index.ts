import type { Core } from '../core.ts';
import {
  judgeLarge,
  judgePoints,
  judgeSurvival,
  setGoal,
  TILE_WORTHS,
  useBook,
  useTable,
} from './evaluation.ts';
import { setHeuristic, TILE_WEIGHTS } from './heuristic.ts';
import { compareTable, setScales, tableRatio, useNextTable } from './late.ts';
import { limits, setLimits } from './limits.ts';
import { legalMoves, play } from './moves.ts';
import { useNetwork } from './network.ts';
import {
  begin,
  CELL_COSTS,
  failureAfter,
  handicap,
  judgeLate,
  rateLanding,
  rateMove,
  SAMPLES,
  setPace,
  setPruning,
  setTiles,
  useHeuristic,
  work,
  worstTile,
} from './search.ts';
import { cells, MOVED, ROOT, setShape } from './shape.ts';
import { newSimulator } from './simulator.ts';
import { WINDOWS } from './windows.ts';

/**
 * Engines share this one core, because module-level arrays are the fastest in JavaScript. That is
 * safe: each call sets all that it reads, and runs to its end without a pause.
 */
export const tsCore: Core = {
  name: 'ts',
  root: cells.subarray(ROOT),
  moved: cells.subarray(MOVED),
  tileWeights: TILE_WEIGHTS,
  tileWorths: TILE_WORTHS,
  cellCosts: CELL_COSTS,
  samples: SAMPLES,
  windows: WINDOWS,
  // An array of its own is freed with the engine that loaded it.
  allocate(length) {
    const bytes = new Uint8Array(length);
    return { bytes: () => bytes };
  },
  setShape,
  legalMoves,
  play,
  newSimulator,
  setHeuristic,
  setTiles,
  setPruning,
  useHeuristic,
  useNetwork,
  judgeSurvival,
  judgeLarge,
  judgePoints,
  begin,
  judgeLate,
  handicap,
  setScales,
  compareTable,
  tableRatio,
  setPace,
  setGoal,
  useTable,
  useNextTable,
  useBook,
  setLimits,
  rateLanding,
  rateMove,
  failureAfter,
  worstTile,
  nodes: () => work.nodes,
  depth: () => work.depth,
  wasStopped: () => limits.wasStopped,
};
