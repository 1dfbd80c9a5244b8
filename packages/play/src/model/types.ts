import type { Game, GameSettings, Level, RuleSetName, Size, Spawner } from '@kibitz/engine';
import type { Day } from './clock.ts';

/** What the player last chose for a new game. */
export interface GameChoices {
  readonly rules: RuleSetName;
  readonly size: Size;
  readonly spawner: Spawner;
  /** `null` is the rule set's own share of 4s. */
  readonly fourRate: number | null;
}

export interface Settings {
  readonly level: Level;
  /** Milliseconds between autoplay's moves. 0 is flat out. */
  readonly delay: number;
  readonly undo: boolean;
  /** Whether each of the player's moves is graded, and a mistake is held back with a warning. */
  readonly coach: boolean;
  readonly choices: GameChoices;
}

/** Games of one kind share a best score. */
export interface GameKind extends Omit<GameSettings, 'seed'> {
  readonly assisted: boolean;
}

export interface BestScore extends GameKind {
  readonly score: number;
}

export interface GameProgress extends BestScore {
  readonly moveCount: number;
  readonly maxTile: number;
  readonly status: Game['status'];
}

/** Tiles placed in one go: after which move, and how many lay there before and after them. */
export type Edit = readonly [moveCount: number, from: number, to: number];

/** Moves by index: the first, and the one after the last. */
export type Span = readonly [from: number, to: number];

/** What progress keeps of a review, which is a thousand times the size and goes stale. */
export interface Findings extends Pick<Game, 'moveCount' | 'score'> {
  /** `null` where the coach could not rank most moves. */
  readonly accuracy: number | null;
  /** How many mistakes and blunders had each kind of reason. */
  readonly reasons: Readonly<Record<string, number>>;
}

/** What a game's save says of it beside its moves. Times are in milliseconds since 1970. */
export interface GameNotes {
  /** When it was begun, or last given a new step, to within a minute. */
  readonly playedAt?: number | undefined;
  readonly deletedAt?: number | undefined;
  /** When it was last brought back. */
  readonly undeletedAt?: number | undefined;
  /** Its start was played elsewhere, perhaps by someone else, so it sets no record. */
  readonly imported?: boolean | undefined;
  /** It may have been imported before that was noted, so it sets no record until it is played. */
  readonly unranked?: boolean | undefined;
  /** It copies a game that is played elsewhere. */
  readonly advising?: boolean | undefined;
  /** It goes on from an earlier position of another game. */
  readonly retry?: boolean | undefined;
  /** In a retry: the skill of that game's player. */
  readonly skill?: number | undefined;
  /** The moves that the AI made or advised, noted from the moment that the game is assisted. */
  readonly aiMoves?: readonly Span[] | undefined;
  /** It is this day's daily deal. */
  readonly daily?: Day | undefined;
  /** The moves that were held back: each one's index, and its direction's. Noted once warnings are on. */
  readonly warnings?: readonly (readonly [move: number, direction: number])[] | undefined;
  /** It was begun as a step on the way to a first 2048. */
  readonly learning?: boolean | undefined;
  readonly edits?: readonly Edit[] | undefined;
  /** Its score when it became assisted. */
  readonly unaidedScore?: number | undefined;
  /** The highest score that an undo has taken back. */
  readonly undoneScore?: number | undefined;
  /** They hold while the game has their score and number of moves. */
  readonly findings?: Findings | undefined;
}

/** A line in the list of past games. */
export interface GameSummary extends GameProgress {
  readonly id: string;
  /** The notes' `playedAt`. */
  readonly savedAt: number;
  readonly isBegun: boolean;
  /** It was played from a set position. */
  readonly isSetUp?: boolean | undefined;
  readonly seed: number;
  readonly notes: GameNotes;
}
