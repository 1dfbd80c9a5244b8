import type { AnalyzeOptions, Game, GradedMove, Review, Turn } from '@kibitz/engine';
import type { Observable } from '../model/observable.ts';
import type { Fallback, Solver } from '../solver/types.ts';
import type { Store } from '../store/store.ts';
import type { Habit } from '../words/habits.ts';

export interface ReviewRunOptions extends Omit<AnalyzeOptions, 'goal' | 'explain'> {
  /** They share the moves out. The result is the same with any number of them. */
  readonly solvers: readonly Solver[];
  /** Asked only if the moves must be graded, and no `skill` is given. Without one, the game tells. */
  readonly findSkill?: (() => Promise<number | undefined>) | undefined;
  /** For a stored game, reviewed at a level and with no other option: where its review is kept. */
  readonly keptIn?: { readonly store: Store; readonly id: string } | undefined;
}

export interface ReviewProgress {
  readonly status: 'running' | 'done' | 'cancelled' | 'failed';
  /** The verdicts so far, from the first move on. One array that grows: watch `done`. */
  readonly moves: readonly GradedMove[];
  readonly done: number;
  readonly total: number;
  /** Set when done. */
  readonly review: Review | undefined;
  /** Set when done, if the game shows one. */
  readonly habit: Habit | undefined;
  /** Set when failed. */
  readonly error: Error | undefined;
  /** Set where a stand-in graded any move. Such a review is provisional, and must not be kept. */
  readonly fallback: Fallback | undefined;
}

export interface ReviewRun extends Observable<ReviewProgress> {
  /** Resolves with the last state, whichever way the run ends. */
  readonly finished: Promise<ReviewProgress>;
  cancel(): void;
}

export interface ReplayState {
  /** The moves made so far, which is also the index of the move about to be played. */
  readonly position: number;
  readonly total: number;
  /** The game at `position`. */
  readonly game: Game;
  /** The move about to be played, except at the end. */
  readonly next: Turn | undefined;
  readonly playing: boolean;
  /** Milliseconds between moves while playing. */
  readonly delay: number;
}

/** Every function works unbound. Stepping and jumping pause the replay. */
export interface Replay extends Observable<ReplayState> {
  step(by: number): void;
  /** Goes to the nearest position that exists. */
  jump(position: number): void;
  /** Goes to just before the next mistake or blunder, or the last; false if there is none. */
  toMistake(moves: readonly GradedMove[], way: 1 | -1): boolean;
  play(): void;
  pause(): void;
  setDelay(delay: number): void;
}

/** A run of moves, as one column of a chart. */
export interface ChartPoint {
  /** The index of the run's first move. */
  readonly from: number;
  /** The index of its worst-graded move, where a click should lead. */
  readonly worst: number;
  readonly grade: GradedMove['grade'];
  /** From 0 to 1: its lowest stake, so that no dip is averaged away. None where no figure is shown. */
  readonly height: number | undefined;
  /** Set where the chance becomes that of another tile, so that the line begins afresh. */
  readonly newTile: number | undefined;
}
