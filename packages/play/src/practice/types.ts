import type {
  Board,
  Direction,
  Evaluator,
  Game,
  Grade,
  Plan,
  RatedMove,
  Reason,
  Referee,
} from '@kibitz/engine';
import type { Controller } from '../controller/types.ts';
import type { Clock } from '../model/clock.ts';
import type { Observable } from '../model/observable.ts';
import type { Lesson } from '../review/lesson.ts';
import type { Solver } from '../solver/types.ts';
import type { Store } from '../store/store.ts';

export interface PracticeOptions {
  readonly engine: Referee;
  readonly solver: Solver;
  readonly store: Store;
  readonly clock: Clock;
  readonly controller: Pick<
    Controller,
    'getState' | 'pastGames' | 'loadGame' | 'reopen' | 'newGame' | 'changeSettings'
  >;
  /** Tells the player of trouble with the store or the AI. */
  readonly warn: (text: string) => void;
}

export interface Rating extends Omit<RatedMove, 'value' | 'reason' | 'instead'> {
  readonly grade: Grade;
  readonly reason?: Reason | undefined;
  readonly instead?: Plan | undefined;
}

/** A position with the verdict on each of its moves, so that judging one needs no AI. */
export interface Judged {
  readonly board: Board;
  readonly fourRate: number;
  readonly goal: number | null;
  readonly target: number;
  readonly next?: number;
  /** What the best move achieves. */
  readonly plan?: Plan | undefined;
  readonly evaluator: Evaluator;
  /** Every legal move, best first. */
  readonly moves: readonly Rating[];
}

/** A move of a stored game, by its index. */
export interface Source {
  readonly gameId: string;
  readonly move: number;
}

export interface Puzzle extends Judged {
  /** The mistake that was made. */
  readonly played: Direction;
  readonly source?: Source | undefined;
}

export type PuzzleEvent = {
  /** Never earlier than the event before it. */
  readonly at: number;
  /** What the clock read, where that was earlier. */
  readonly clock?: number;
} & (
  | { readonly kind: 'made'; readonly puzzle: Puzzle }
  | { readonly kind: 'solved' | 'missed' | 'dropped' | 'kept' }
);

export interface PuzzleCounts {
  /** Dropped puzzles do not count. */
  readonly total: number;
  readonly due: number;
  /** As many of those as are left of a day's share. */
  readonly today: number;
  /** Those whose last answer was right. */
  readonly solved: number;
  readonly learned: number;
  /** The days until the first that is not due yet. */
  readonly nextIn: number | undefined;
}

export interface Matches {
  /** The moves that could have gone wrong. */
  readonly scored: number;
  readonly matched: number;
  readonly longestStreak: number;
}

export type Result = { readonly at: number; readonly id: string } & (
  | { readonly kind: 'tutorial' }
  | ({ readonly kind: 'endgame'; readonly seed?: number; readonly built?: boolean } & Matches)
);

/** Something to practise, as plain data. */
export type DrillChoice =
  | { readonly kind: 'puzzles' }
  | { readonly kind: 'tutorial' | 'endgame'; readonly id: string }
  | { readonly kind: 'position'; readonly board: Board; readonly fourRate: number };

export interface DrillAction {
  readonly label: string;
  /** A letter, or `enter` for the main action. */
  readonly key: string;
  readonly run: () => void;
}

export type Stats = readonly (readonly [label: string, value: string])[];

export interface Mark {
  readonly direction: Direction;
  readonly label: string;
  readonly grade: Grade;
}

/** What each move of a position is worth. */
export interface Values {
  readonly caption: string;
  readonly moves: readonly Mark[];
}

/** All that there is to show of a puzzle, a tutorial or an endgame, so that one screen shows any. */
export interface DrillState {
  readonly title: string;
  readonly text: string;
  readonly stats?: Stats;
  /** What would start it again at this point, where it has moved on from what was chosen. */
  readonly choice?: DrillChoice;
  /** The board, with the step that led to it if that should be seen. */
  readonly game?: Game;
  readonly awaitsMove?: boolean;
  /** Whether it waits for the AI, and so for any data that is on its way. */
  readonly awaitsAi?: boolean;
  /** Of the move that `text` speaks of. */
  readonly grade?: Grade | undefined;
  /** Moves to point out on the board. */
  readonly marks?: readonly Mark[];
  /** The cells that `text` is about. */
  readonly cells?: readonly number[] | undefined;
  readonly values?: Values | undefined;
  /** For Show me. */
  readonly lesson?: Lesson | undefined;
  readonly source?: Source | undefined;
  readonly actions?: readonly DrillAction[];
  /** Whether there is nothing left to do but go back. */
  readonly isOver?: boolean;
}

/** Every function works unbound. */
export interface Drill extends Observable<DrillState> {
  /** False where nothing moves that way, or no move is awaited. */
  move(direction: Direction): boolean;
  close(): void;
}

export type Topic = 'practice' | 'learn' | 'tutorials' | 'endgames';

export interface MenuRow {
  readonly title: string;
  readonly note: string;
  readonly status: string | undefined;
  /** The engine's data files that it needs. */
  readonly files?: readonly string[];
  /** Set on the step that a learner should take next. */
  readonly isNext?: boolean;
  /** `game` puts a game on the board, to which the app then returns. */
  readonly opens:
    | DrillChoice
    | { readonly topic: Exclude<Topic, 'practice'> }
    | { readonly game: () => Promise<void> };
}

export interface MenuState {
  /** What to say above the rows. */
  readonly text?: string | undefined;
  readonly rows: readonly MenuRow[];
}
