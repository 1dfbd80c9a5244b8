export { systemClock } from './clock.ts';
export { startController } from './controller/controller.ts';
export type {
  Controller,
  Notice,
  PendingMove,
  PlayState,
} from './controller/types.ts';
export { playable } from './games.ts';
export { createObservable, type Observable } from './observable.ts';
export { chartPoints } from './review/chart.ts';
export { createReplay } from './review/replay.ts';
export { startReview } from './review/run.ts';
export type { ChartPoint, Replay, ReplayState, ReviewProgress, ReviewRun } from './review/types.ts';
export { gameFileName } from './saving/game-file.ts';
export type { Store, StoredText } from './saving/store.ts';
export type { BestScore, GameChoices, GameSummary, Settings } from './saving/types.ts';
export { DEFAULT_SETTINGS, DELAYS, FOUR_RATES, optionsFor } from './settings.ts';
export { fallbackOf } from './solver/fallback.ts';
export { createSolver } from './solver/solver.ts';
export type { DataSupply, Fallback, Reply, Solver } from './solver/types.ts';
export { isTile, KEY_DIRECTIONS, parsePlacement } from './text/commands.ts';
export { messageOf } from './text/errors.ts';
export {
  ARROWS,
  describeStep,
  describeVerdict,
  GRADE_MARKS,
  GRADES,
  isMistake,
} from './text/moves.ts';
export {
  counted,
  formatChance,
  formatChances,
  formatCount,
  formatDelay,
  formatSize,
  tileLabel,
} from './text/numbers.ts';
export { excerpt, quote } from './text/quote.ts';
