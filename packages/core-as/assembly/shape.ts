// A board is one byte a cell, holding the tile's exponent, so no tile is too large for it. One of up
// to 4×4 is packed in one vector, and any other has a vector for each row. Both are padded with 0.

export const MAX_SIDE = 12;
export const ROW_BYTES = 16;
export const BOARD_BYTES = MAX_SIDE * ROW_BYTES;

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

/** By direction: the shuffle that turns a packed board so that the move goes left, and its inverse. */
export const TURNS = memory.data(4 * 32, 16);
/** The lanes of a vector whose cell has a neighbour to its right, and in a packed board below it. */
export const HAS_RIGHT = memory.data(16, 16);
export const HAS_BELOW = memory.data(16, 16);

export let rows = 0;
export let cols = 0;
export let isPacked = true;
/** The bytes from one row to the next. */
export let stride = 4;
/** The bytes that a board takes: a whole number of vectors. */
export let boardBytes = 16;
/** A bit for each lane of a vector that is a cell. */
export let cellLanes = 0;

export function setShape(newRows: i32, newCols: i32): void {
  if (newRows === rows && newCols === cols) return;
  rows = newRows;
  cols = newCols;
  isPacked = rows <= 4 && cols <= 4;
  stride = isPacked ? 4 : ROW_BYTES;
  boardBytes = isPacked ? 16 : rows * ROW_BYTES;
  cellLanes = (1 << cols) - 1;
  const laneColumns = v128.and(laneIndexes(), i8x16.splat(<i8>(stride - 1)));
  v128.store(HAS_RIGHT, i8x16.lt_s(laneColumns, i8x16.splat(<i8>(cols - 1))));
  if (!isPacked) return;

  cellLanes = (cellLanes * 0x1111) & ((1 << (rows * 4)) - 1);
  v128.store(HAS_BELOW, i8x16.lt_s(laneIndexes(), i8x16.splat(<i8>(4 * (rows - 1)))));
  memory.fill(TURNS, 0x80, 4 * 32);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      link(UP, y * 4 + x, x * 4 + y);
      link(RIGHT, y * 4 + x, y * 4 + cols - 1 - x);
      link(DOWN, y * 4 + x, x * 4 + rows - 1 - y);
      link(LEFT, y * 4 + x, y * 4 + x);
    }
  }
}

function link(direction: i32, cell: i32, lane: i32): void {
  store<u8>(TURNS + direction * 32 + lane, cell);
  store<u8>(TURNS + direction * 32 + cell, lane, 16);
}

export function laneIndexes(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

export function emptyLanes(cells: v128): i32 {
  return i8x16.bitmask(i8x16.eq(cells, i8x16.splat(0)));
}

/** Each cell's neighbour to the right, in a vector that holds one row. */
export function nextCells(row: v128): v128 {
  return i8x16.shuffle(row, row, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0);
}
