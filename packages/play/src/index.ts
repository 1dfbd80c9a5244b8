export { type Clock, systemClock } from './clock.ts';
export type {
  Controller,
  ControllerOptions,
  Notice,
  PendingMove,
  PlayState,
} from './controller/types.ts';
export { createObservable, type Observable } from './observable.ts';
export type { ChartPoint, Replay, ReplayState, ReviewProgress, ReviewRun } from './review/types.ts';
export type { Store, StoredText } from './saving/store.ts';
export type { BestScore, GameChoices, GameSummary, Settings } from './saving/types.ts';
export type { Fallback, Solver, SolverOptions } from './solver/types.ts';
