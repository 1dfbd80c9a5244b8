export {
  judgeLarge,
  judgePoints,
  judgeSurvival,
  setGoal,
  TILE_WORTHS,
  useBook,
  useTable,
} from './evaluation';
export { DESIGN } from './features';
export { setHeuristic, TILE_WEIGHTS } from './heuristic';
export { compareTable, setScales, tableRatio, useNextTable } from './late';
export { setLimits, wasStopped } from './limits';
export { reserve } from './memory';
export { legalMoves, MOVED, play } from './moves';
export { useNetwork } from './network';
export {
  begin,
  CELL_COSTS,
  depth,
  failureAfter,
  handicap,
  judgeLate,
  nodes,
  ROOT,
  rateLanding,
  rateMove,
  SAMPLES,
  setPace,
  setPruning,
  setTiles,
  useHeuristic,
  worstTile,
} from './search';
export { setShape } from './shape';
export { WINDOWS } from './windows';
