// A board is one byte a cell, holding the tile's exponent, at some offset in `cells`.
// The rows of a board of up to 4×4 are 4 bytes apart, and those of any other 16, padded with zeros.

export const MAX_SIDE = 12;
export const ROW_BYTES = 16;
export const BOARD_BYTES = MAX_SIDE * ROW_BYTES;
export const MAX_DEPTH = 40;

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

export const ROOT = 0;
export const MOVED = BOARD_BYTES;
/** From here on, four boards for each move of depth. */
export const FRAMES = 2 * BOARD_BYTES;

export const cells = new Uint8Array(FRAMES + MAX_DEPTH * 4 * BOARD_BYTES);
/** The same memory, four cells at a time. */
export const words = new Int32Array(cells.buffer);

export const shape = { rows: 4, cols: 4, is4x4: true, stride: 4, boardBytes: 16 };

export function setShape(rows: number, cols: number): void {
  if (rows === shape.rows && cols === shape.cols) return;
  const is4x4 = rows === 4 && cols === 4;
  const isPacked = rows <= 4 && cols <= 4;
  const stride = isPacked ? 4 : ROW_BYTES;
  Object.assign(shape, { rows, cols, is4x4, stride, boardBytes: isPacked ? 16 : rows * stride });
  // Slides never write the padding.
  cells.fill(0);
}
