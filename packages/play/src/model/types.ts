import type { Game, GameSettings, Level, RuleSetName, Size, Spawner } from '@kibitz/engine';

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
  /** Whether each of the player's moves is graded as it is made. */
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

/** A date on a player's calendar. */
export interface Day {
  /** `2026-03-14`. */
  readonly date: string;
  /** The time zone, in minutes east of UTC. */
  readonly zone: number;
}

/** What is known of a game beyond its save. */
export interface GameNotes {
  /** It came from a link, a file or a set position, so it is listed even without a move. */
  readonly chosen?: boolean | undefined;
  /** Its start was played elsewhere, perhaps by someone else, so it sets no record. */
  readonly imported?: boolean | undefined;
  /** It copies a game that is played elsewhere. */
  readonly advising?: boolean | undefined;
  /** It goes on from an earlier position of another game. */
  readonly retry?: boolean | undefined;
  /** The moves that the AI made or advised, noted from the moment that the game is assisted. */
  readonly aiMoves?: readonly Span[] | undefined;
  /** It is this day's daily deal. */
  readonly daily?: Day | undefined;
  readonly edits?: readonly Edit[] | undefined;
}

export interface IndexEntry extends GameProgress {
  /** When the game last changed, in milliseconds since 1970. */
  readonly savedAt: number;
  /** Of the save that this describes, in characters. Version 1 had none. */
  readonly length?: number | undefined;
  readonly notes: GameNotes;
}

/** A line in the list of past games. */
export interface GameSummary extends IndexEntry {
  readonly id: string;
}
