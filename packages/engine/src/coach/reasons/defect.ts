import { type Grid, withTile } from '../../board/grid.ts';
import type { Appraise } from '../../search/appraise.ts';
import type { Reason } from '../analysis.ts';
import type { Position } from '../position.ts';

/** The boards that a move and a better one leave, before the new tile. */
export interface Comparison {
  readonly position: Position;
  readonly before: Grid;
  readonly played: Grid;
  readonly better: Grid;
}

/** Something that is wrong with the played move's board, and not with the better one's. */
export interface Defect {
  readonly reason: Reason;
  /** The cells that it is about, on the played move's board. */
  readonly cells: readonly number[];
  /** Other cells that it is about, on the board before the move. */
  readonly cellsBefore?: readonly number[];
  /** What the played move's board would be worth with this put right, and nothing else. */
  mended(appraise: Appraise): number;
}

export type Finder = (comparison: Comparison) => Defect[];

export function swapped(grid: Grid, one: number, other: number): Grid {
  return withTile(withTile(grid, one, grid.cells[other]), other, grid.cells[one]);
}

/** A defect that any of some edits would mend. */
export function bestOf(edits: readonly Grid[]): Defect['mended'] {
  return (appraise) => Math.max(0, ...edits.map((edit) => appraise(edit)));
}
