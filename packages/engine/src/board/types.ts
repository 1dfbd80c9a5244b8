export type Direction = 'up' | 'right' | 'down' | 'left';

/** Rows, top first, of face values. 0 is an empty cell. */
export type Board = readonly (readonly number[])[];

/** The one order of directions. Of two equally good moves, the earlier is chosen. */
export const DIRECTIONS: readonly Direction[] = Object.freeze(['up', 'right', 'down', 'left']);

export interface Slide {
  readonly board: Board;
  /** The sum of the tiles that merges made. */
  readonly gained: number;
}

/** A tile that can land on a board. */
export interface Outcome {
  /** Its cell. Cells count from 0, row by row. */
  readonly index: number;
  readonly value: number;
  /** From 0 to 1. */
  readonly chance: number;
  /** The board with the tile on it. */
  readonly board: Board;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}
