// A board is one byte a cell, holding the tile's exponent, so no tile is too large for it.
// A 4×4 board is one vector. Any other has a vector for each row, padded with zeros.

export const MAX_SIDE = 12;
export const ROW_BYTES = 16;
export const BOARD_BYTES = MAX_SIDE * ROW_BYTES;

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

export let rows = 4;
export let cols = 4;
export let is4x4 = true;
/** The bytes from one row to the next. */
export let stride = 4;
/** The bytes that a board takes: a whole number of vectors. */
export let boardBytes = 16;

export function setShape(newRows: i32, newCols: i32): void {
  rows = newRows;
  cols = newCols;
  is4x4 = rows === 4 && cols === 4;
  stride = is4x4 ? 4 : ROW_BYTES;
  boardBytes = rows * stride;
}

export function laneIndexes(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

export function emptyLanes(cells: v128): i32 {
  return i8x16.bitmask(i8x16.eq(cells, i8x16.splat(0)));
}
