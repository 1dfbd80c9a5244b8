// Facts about how the tiles of a board stand. Tiles are exponents here.
import { faceValue, type Grid } from '../board/grid.ts';

/** Below 32, no tile needs a place of its own. */
export const LARGE = 5;
/** From 16 on, a merge is the point of a move. A smaller one only tidies up. */
export const WORTH_MERGING = 4;

export function largestOf({ cells }: Grid): number {
  let largest = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] > largest) largest = cells[cell];
  return largest;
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

export function distance({ cols }: Grid, one: number, other: number): number {
  const rowsApart = Math.abs(Math.floor(one / cols) - Math.floor(other / cols));
  return rowsApart + Math.abs((one % cols) - (other % cols));
}

/** The corner that holds the largest tile, if one does. */
export function homeOf(grid: Grid): number | undefined {
  const largest = largestOf(grid);
  return cornersOf(grid).find((cell) => grid.cells[cell] === largest);
}

export function isCornered(grid: Grid): boolean {
  return homeOf(grid) !== undefined;
}

export interface Edge {
  readonly line: 'row' | 'column';
  readonly cells: readonly number[];
}

/** The weightier of the two edges that meet at the largest tile, if that is in a corner. */
export function mainEdgeOf(grid: Grid): Edge | undefined {
  const { rows, cols } = grid;
  const home = homeOf(grid);
  if (home === undefined) return undefined;
  const x = home % cols;
  const row = Array.from({ length: cols }, (_, at) => home - x + at);
  const column = Array.from({ length: rows }, (_, at) => at * cols + x);
  const weight = (cells: number[]): number =>
    cells.reduce((sum, cell) => sum + faceValue(grid.cells[cell]), 0);
  return weight(row) >= weight(column)
    ? { line: 'row', cells: row }
    : { line: 'column', cells: column };
}

export function isFull(grid: Grid, { cells }: Edge): boolean {
  return cells.every((cell) => grid.cells[cell] > 0);
}

export function countOf({ cells }: Grid, tile: number): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === tile) count++;
  return count;
}

export function cellsOf({ cells }: Grid, tile: number): number[] {
  return [...cells.keys()].filter((cell) => cells[cell] === tile);
}

/** The merges that a move made of one tile. Those of each smaller tile have added to its count. */
export function mergesOf(before: Grid, after: Grid, tile: number): number {
  const made = tile > 1 ? mergesOf(before, after, tile - 1) : 0;
  return (countOf(before, tile) + made - countOf(after, tile)) / 2;
}

/** The largest tile of which a move merged two, or 0. */
export function largestMerged(before: Grid, after: Grid): number {
  return kindsOf(before).find((tile) => mergesOf(before, after, tile) > 0) ?? 0;
}

/** The largest tile that touches its twin after a move and did not before, or 0. */
export function largestLinedUp(before: Grid, after: Grid): number {
  const isNew = (tile: number): boolean =>
    areTouching(after, tile, tile) && !areTouching(before, tile, tile);
  return kindsOf(after).find(isNew) ?? 0;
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

/** The cells of such tiles with nothing around them but tiles at least four times as large. */
export function buriedCells(grid: Grid, small: number): number[] {
  return cellsOf(grid, small).filter((cell) =>
    neighboursOf(grid, cell).every((next) => grid.cells[next] >= small + 2),
  );
}
