import type { Game, Level, RuleSetName, Size, Spawner } from '@kibitz/engine';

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

export interface BestScore {
  readonly rules: RuleSetName;
  readonly size: Size;
  readonly spawner: Spawner;
  readonly assisted: boolean;
  readonly score: number;
}

/** A line in the list of past games. */
export interface GameSummary extends BestScore {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly moveCount: number;
  readonly maxTile: number;
  readonly status: Game['status'];
}
