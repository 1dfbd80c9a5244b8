// Facts about how the tiles of a board stand. Tiles are exponents here.
import type { Grid } from '../board/grid.ts';

export function largestOf({ cells }: Grid): number {
  return Math.max(...cells);
}

export function cornersOf({ rows, cols }: Grid): number[] {
  return [0, cols - 1, (rows - 1) * cols, rows * cols - 1];
}

export function neighboursOf({ rows, cols }: Grid, cell: number): number[] {
  const [y, x] = [Math.floor(cell / cols), cell % cols];
  return [
    y > 0 && cell - cols,
    x > 0 && cell - 1,
    x < cols - 1 && cell + 1,
    y < rows - 1 && cell + cols,
  ].filter((neighbour) => neighbour !== false);
}

/** The cells of the row and of the column that pass through a cell. */
export function linesThrough(
  { rows, cols }: Grid,
  cell: number,
): Record<'row' | 'column', number[]> {
  const x = cell % cols;
  return {
    row: Array.from({ length: cols }, (_, at) => cell - x + at),
    column: Array.from({ length: rows }, (_, at) => at * cols + x),
  };
}

export function isCornered(grid: Grid): boolean {
  const largest = largestOf(grid);
  return cornersOf(grid).some((cell) => grid.cells[cell] === largest);
}

export function countOf({ cells }: Grid, tile: number): number {
  return cells.filter((cell) => cell === tile).length;
}

/** The different tiles, largest first. */
export function kindsOf({ cells }: Grid): number[] {
  return [...new Set(cells)].filter((tile) => tile > 0).sort((a, b) => b - a);
}

export function areTouching(grid: Grid, one: number, other: number): boolean {
  const { cells } = grid;
  return cells.some(
    (tile, cell) => tile === one && neighboursOf(grid, cell).some((next) => cells[next] === other),
  );
}

/** Whether such a tile has nothing around it but tiles at least four times as large. */
export function isBuried(grid: Grid, small: number): boolean {
  const { cells } = grid;
  return cells.some(
    (tile, cell) =>
      tile === small && neighboursOf(grid, cell).every((next) => cells[next] >= small + 2),
  );
}
