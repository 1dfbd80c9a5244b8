export { setHeuristic, WEIGHTS } from './heuristic';
export { legalMoves, MOVED, play } from './moves';
export { NETWORK, prepareNetwork } from './network';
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
  worstTile,
} from './search';
export { setShape } from './shape';
