// What the tools that make the engine's data need of it. It is not published, and changes freely.
export { sumOf, toGrid } from './src/board/grid.ts';
export { NOWHERE, symmetries } from './src/board/symmetries.ts';
export { judge } from './src/coach/judge.ts';
export { nextTileFor, playerFeatures } from './src/coach/player/chance.ts';
export { createStudy, type Position, type Study } from './src/coach/position.ts';
export { rank } from './src/coach/ranking.ts';
export { causeOf, winningBack } from './src/coach/reasons/cause.ts';
export { swapped } from './src/coach/reasons/defect.ts';
export { neighboursOf } from './src/coach/shape.ts';
export { BOOK } from './src/core/book.ts';
export { HANDICAP_UNIT } from './src/core/design.ts';
export { BIT, LEAST_EFFORT } from './src/core/effort.ts';
export { setRoot, strideOf } from './src/core/moves.ts';
export { createWasmCore } from './src/core/wasm.ts';
export type { DataPurpose } from './src/data/container.ts';
export { readHeader } from './src/data/header.ts';
export { packData } from './src/data/pack.ts';
export { sourcesFrom } from './src/data/source.ts';
export { DataStore } from './src/data/store.ts';
export { unpack } from './src/data/unpack.ts';
export { featuresFor } from './src/evaluators/forecast/features.ts';
export { predict } from './src/evaluators/forecast/model.ts';
export {
  type Formation,
  type Layout,
  maskOf,
  readLayout,
  tableName,
  tablePurpose,
} from './src/evaluators/formation/formation.ts';
export { FORMATIONS } from './src/evaluators/formation/formations.ts';
export { formationOf } from './src/evaluators/formation/names.ts';
export { type TableBoards, writeTable } from './src/evaluators/formation/table.ts';
export { CERTAIN_LOSS, chanceFeatures, STRETCH } from './src/evaluators/heuristic/chance.ts';
export { heuristicStrategy, prepareHeuristic } from './src/evaluators/heuristic/strategy.ts';
export { HEURISTIC_TUNING, type HeuristicTuning } from './src/evaluators/heuristic/tuning.ts';
export { LARGE_WIDTH, PATTERN_TABLE, windowsOf } from './src/evaluators/large/design.ts';
export { LAST_FORECAST_TILE } from './src/evaluators/large/index.ts';
export { playerOf } from './src/evaluators/large/players.ts';
export { BOOKS, type Book, bookFile } from './src/evaluators/late/books.ts';
export {
  ENDGAME_SHAPE,
  type EndgameNetwork,
  endgamePurpose,
  HALF_FOURS_ENDGAMES,
  USUAL_ENDGAMES,
} from './src/evaluators/late/endgame.ts';
export { chanceBetween, parOf } from './src/evaluators/late/ladder.ts';
export {
  largeTilesIn,
  leadsInto,
  STAGE_TILE,
  stageAfterTwin,
  stageOf,
  twinOf,
} from './src/evaluators/late/stages.ts';
export {
  designOf,
  mostPoints,
  type NetworkShape,
  WIDTH,
  weightCount,
} from './src/evaluators/network/design.ts';
export type { NetworkPurpose } from './src/evaluators/network/file.ts';
export { networkPurpose } from './src/evaluators/network/file.ts';
export { pointsStrategy } from './src/evaluators/small/points.ts';
export { appraiser } from './src/search/appraise.ts';
export { halve, halveGrid, isAllFours } from './src/search/halving.ts';
export { questionOf } from './src/search/question.ts';
export { search } from './src/search/search.ts';
export { beginSearch } from './src/search/strategy.ts';
export type { Prospect } from './src/search/types.ts';
