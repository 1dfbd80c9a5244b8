import { type Grid, withTile } from '../../board/grid.ts';
import type { Direction } from '../../board/types.ts';
import { traceMotion } from '../../game/motion.ts';
import type { Appraise } from '../../search/appraise.ts';
import type { Position } from '../position.ts';
import type { Reason } from '../types.ts';

/** The boards that a move and a better one leave, before the new tile. */
export interface Comparison {
  readonly position: Position;
  readonly direction: Direction;
  readonly betterDirection: Direction;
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

/** A player sees the board before the move, so each tile is marked where it came from. */
export function cellsToMark({ before, direction }: Comparison, defect: Defect): number[] {
  const motions = traceMotion(before, direction);
  const cells = defect.cells.flatMap((cell) => {
    const sources = motions.filter(({ to }) => to === cell).map(({ from }) => from);
    return sources.length > 0 ? sources : [cell];
  });
  return [...new Set([...cells, ...(defect.cellsBefore ?? [])])].sort((a, b) => a - b);
}

export function swapped(grid: Grid, one: number, other: number): Grid {
  return withTile(withTile(grid, one, grid.cells[other]), other, grid.cells[one]);
}

/** A defect that any of some edits would mend. */
export function bestOf(edits: readonly Grid[]): Defect['mended'] {
  return (appraise) => Math.max(0, ...edits.map((edit) => appraise(edit)));
}
