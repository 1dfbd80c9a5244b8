import type { Grid } from './grid.ts';

/** What games need from a backend. A direction is an index into `DIRECTIONS`. */
export interface Mover {
  slide(grid: Grid, direction: number): { grid: Grid; gained: number } | undefined;
  /** Bit `d` is set where direction `d` changes the board. */
  legalMoves(grid: Grid): number;
  /** The evil spawner's choice, on a grid with an empty cell. */
  worstTile(grid: Grid, fourRate: number): { index: number; exponent: number };
}
