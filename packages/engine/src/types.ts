export type Direction = 'up' | 'right' | 'down' | 'left';

/** Rows, top first, of face values. 0 is an empty cell. */
export type Board = readonly (readonly number[])[];

/** A budget of work, never of time: each level gives the same answer on every machine. */
export type Level = 'fast' | 'normal' | 'strong' | 'max';

export type Evaluator = 'heuristic' | 'learned';

/** The one order of directions. Of two equally good moves, the earlier is chosen. */
export const DIRECTIONS: readonly Direction[] = Object.freeze(['up', 'right', 'down', 'left']);

export const LEVELS: readonly Level[] = Object.freeze(['fast', 'normal', 'strong', 'max']);

export interface Slide {
  readonly board: Board;
  /** The sum of the tiles that merges made. */
  readonly gained: number;
}

export interface AnalyzeOptions {
  /** Default: `normal`. */
  readonly level?: Level | undefined;
  /** The share of new tiles that are 4s, from 0 to 1. Default: 0.1. */
  readonly fourRate?: number | undefined;
  /** Default: `auto`, which is `learned` on 4×4 and `heuristic` elsewhere. */
  readonly evaluator?: Evaluator | 'auto' | undefined;
}

export interface RatedMove {
  readonly direction: Direction;
  /** The evaluator's raw output, higher being better. Its scale may change between releases. */
  readonly value: number;
  /** The estimated chance, from 0 to 1, that good play survives the stretch ahead. */
  readonly chance: number;
  /** The exact chance, from 0 to 1, that the very next tile ends the game. */
  readonly risk: number;
}

export interface Analysis {
  readonly best: Direction | undefined;
  /** Every legal move, best first. */
  readonly moves: readonly RatedMove[];
  readonly nodes: number;
  /** How many moves ahead the search looked, on its longest line. */
  readonly depth: number;
  readonly evaluator: Evaluator;
}
