export { setHeuristic, TILE_WEIGHTS } from './heuristic';
export { setLimits, wasStopped } from './limits';
export { reserve } from './memory';
export { legalMoves, MOVED, play } from './moves';
export {
  begin,
  CELL_COSTS,
  depth,
  nodes,
  ROOT,
  rateMove,
  SAMPLES,
  setPruning,
  setTiles,
  useHeuristic,
  useNetwork,
  worstTile,
} from './search';
export { setShape } from './shape';
