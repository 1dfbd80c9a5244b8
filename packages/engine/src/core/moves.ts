import type { Grid } from '../board/grid.ts';
import type { Size } from '../board/types.ts';
import type { Core } from './core.ts';

const ROW_BYTES = 16;

/** The bytes from one row to the next in a core's memory. */
export function strideOf({ rows, cols }: Size): number {
  return rows <= 4 && cols <= 4 ? 4 : ROW_BYTES;
}

export function setRoot(core: Core, grid: Grid): void {
  const { rows, cols, cells } = grid;
  const { root } = core;
  const stride = strideOf(grid);
  core.setShape(rows, cols);
  if (rows === 4 && cols === 4) {
    root.set(cells);
    return;
  }
  root.fill(0, 0, Math.max(rows, 4) * stride);
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) root[y * stride + x] = cells[cell++];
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
  return { grid: readMoved(core, { rows, cols, cells: new Uint8Array(rows * cols) }), gained };
}

/** Writes the board that `core.play` left over the cells of a grid that nothing else holds. */
export function readMoved({ moved }: Core, grid: Grid): Grid {
  const { rows, cols, cells } = grid;
  const stride = strideOf(grid);
  if (cols === stride) {
    for (let cell = 0; cell < cells.length; cell += 4) {
      cells[cell] = moved[cell];
      cells[cell + 1] = moved[cell + 1];
      cells[cell + 2] = moved[cell + 2];
      cells[cell + 3] = moved[cell + 3];
    }
    return grid;
  }
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) cells[cell++] = moved[y * stride + x];
  }
  return grid;
}

export function legalMoves(core: Core, grid: Grid): number {
  setRoot(core, grid);
  return core.legalMoves();
}
