import type { Grid } from '../board/grid.ts';
import type { Core } from './core.ts';

const ROW_BYTES = 16;

/** The bytes from one row to the next in a core's memory. */
export function strideOf({ rows, cols }: Grid): number {
  return rows <= 4 && cols <= 4 ? 4 : ROW_BYTES;
}

export function setRoot(core: Core, grid: Grid): void {
  const { rows, cols, cells } = grid;
  const { root } = core;
  const stride = strideOf(grid);
  core.setShape(rows, cols);
  for (let y = 0; y < Math.max(rows, 4); y++) {
    const filled = y < rows ? cols : 0;
    for (let x = 0; x < stride; x++) root[y * stride + x] = x < filled ? cells[y * cols + x] : 0;
  }
}

export function slide(
  core: Core,
  grid: Grid,
  direction: number,
): { grid: Grid; gained: number } | undefined {
  setRoot(core, grid);
  const gained = core.play(direction);
  if (gained < 0) return undefined;
  const { rows, cols } = grid;
  const { moved } = core;
  const stride = strideOf(grid);
  const cells = new Uint8Array(rows * cols);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) cells[y * cols + x] = moved[y * stride + x];
  }
  return { grid: { rows, cols, cells }, gained };
}

export function legalMoves(core: Core, grid: Grid): number {
  setRoot(core, grid);
  return core.legalMoves();
}
