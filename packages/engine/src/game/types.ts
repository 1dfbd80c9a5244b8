import type { Board, Direction, Size } from '../board/types.ts';

export type RuleSetName = '1024' | '2048' | 'endless';
export type Spawner = 'random' | 'hard' | 'evil';

export interface RuleSet {
  /** The goal on 4×4. It doubles with each step in size. */
  readonly baseGoal: number | null;
  /** Whether reaching the goal is meant to end the game. `playOn` works either way. */
  readonly endsAtGoal: boolean;
  readonly fourRate: number;
}

export interface GameOptions {
  /** Default: `2048`. */
  readonly rules?: RuleSetName | undefined;
  /** Default: the size of `board`, else 4. */
  readonly size?: number | Size | undefined;
  /** Overrides the rule set's goal; `null` is none. */
  readonly goal?: number | null | undefined;
  /** Overrides the rule set's share of 4s. */
  readonly fourRate?: number | undefined;
  /** Default: `random`. */
  readonly spawner?: Spawner | undefined;
  /** A whole number from 0 to 2^53 - 1. Default: a random one. */
  readonly seed?: number | undefined;
  /** Opens this position in place of two random tiles. */
  readonly board?: Board | undefined;
  /** The score that comes with `board`. */
  readonly score?: number | undefined;
}

/** What a game was started with. It never changes. */
export interface GameSettings {
  readonly rules: RuleSetName;
  readonly size: Size;
  readonly goal: number | null;
  readonly fourRate: number;
  readonly spawner: Spawner;
  readonly seed: number;
}

/** A tile in a cell. Cells count from 0, row by row. */
export interface Tile {
  readonly index: number;
  readonly value: number;
}

/** Where one tile went in a move. The two tiles of a merge share their `to`. */
export interface Motion {
  readonly from: number;
  readonly to: number;
  /** The tile's value before any merge. */
  readonly value: number;
  readonly merged: boolean;
}

export type Step =
  | {
      readonly kind: 'move';
      readonly direction: Direction;
      readonly tile: Tile;
      readonly gained: number;
    }
  | { readonly kind: 'place'; readonly tile: Tile };

/** A move of a game, with the board that it was played on. */
export interface Turn {
  readonly board: Board;
  readonly direction: Direction;
  readonly tile: Tile;
}

/** An immutable game. A method with nothing to do returns the same object. */
export interface Game {
  readonly settings: GameSettings;
  readonly board: Board;
  readonly score: number;
  readonly maxTile: number;
  /** The moves made up to this position. Placed tiles do not count. */
  readonly moveCount: number;
  /** The goal still in force: `null` where it is met and the player has chosen to play on. */
  readonly goal: number | null;
  /** A `won` game takes no move until `playOn`. */
  readonly status: 'playing' | 'won' | 'lost';
  /** Whether undo, a hint, the AI or a placed tile was ever used. */
  readonly assisted: boolean;
  /** What led to this position. */
  readonly lastStep: Step | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;

  /** Slides, then adds `tile`, or else the spawner's. A blocked move is no move. */
  move(direction: Direction, tile?: Tile): Game;
  /** Puts a tile, or 0, in a cell, also in a game that has ended. */
  place(index: number, value: number): Game;
  undo(): Game;
  redo(): Game;
  /** Carries a won game on without a goal. */
  playOn(): Game;
  markAssisted(): Game;
  /** Every tile's path in the last step, if that was a move. */
  motion(): readonly Motion[];
  /** This game as it stood after so many moves, with the rest to redo. Same cost anywhere. */
  at(moveCount: number): Game;
  /** The moves made, from index `from` up to but not including `to`. */
  turns(from?: number, to?: number): IterableIterator<Turn>;
}
