import type { Size } from '../board/types.ts';

export interface BatchOptions {
  /** How many games, from 1 to `LIMITS.maxBatchCount`. */
  readonly count: number;
  /** Default: 4. */
  readonly size?: number | Size | undefined;
  /** Default: 0.1. */
  readonly fourRate?: number | undefined;
  /** Game `i` plays `seed + i`, and each later game in its place adds `count`. Default: a random one. */
  readonly seed?: number | undefined;
}

export interface PlayOutOptions {
  /** The boards to start from, as for `setBoards`. Default: the games go on as they stand. */
  readonly boards?: ArrayLike<number> | undefined;
  /** Each game's first move. One that is blocked is left out. */
  readonly actions?: ArrayLike<number> | undefined;
  /** A game stops after so many moves, and has then not `ended`. Default: 100,000. */
  readonly maxMoves?: number | undefined;
}

/** Four entries for each game, in the order of `DIRECTIONS`. A blocked move leaves its board. */
export interface Afterstates {
  /** The boards after each move, with no new tile. */
  readonly boards: Uint8Array;
  /** The points that each move would earn. */
  readonly rewards: Float64Array;
}

/**
 * Games that step together, with random tiles and no goal. Each array has an entry or a board for
 * each game. The arrays are for reading, and the next call on the batch writes over them.
 */
export interface Batch {
  readonly count: number;
  readonly size: Size;
  readonly fourRate: number;
  /** Exponents, row by row, with 0 for an empty cell. */
  readonly boards: Uint8Array;
  /** A bit for each legal direction, the lowest for `DIRECTIONS[0]`. */
  readonly legal: Uint8Array;
  readonly scores: Float64Array;
  /** The seed that gives the same tiles in `newGame`. */
  readonly seeds: Float64Array;
  /** The points of the last step or play-out. */
  readonly rewards: Float64Array;
  /** How many moves that made. */
  readonly moves: Uint32Array;
  /** 1 where that ended the game. Its place then holds a new game. */
  readonly ended: Uint8Array;
  /** The last board of the last game that ended in each place. */
  readonly finalBoards: Uint8Array;
  /** That game's score. */
  readonly finalScores: Float64Array;

  /**
   * Takes an index into `DIRECTIONS` for each game. A blocked move changes nothing, and earns 0.
   * With `skipEnded`, so does the action of a place that is `ended`: its new game waits a step.
   */
  step(actions: ArrayLike<number>, options?: { readonly skipEnded?: boolean | undefined }): void;
  afterstates(): Afterstates;
  /** Starts a game from a board in each place, with a score of 0 and the place's next seed. */
  setBoards(boards: ArrayLike<number>): void;
  /** Plays every game to its end with random legal moves, as if that were one step. */
  playOut(options?: PlayOutOptions): void;
}
