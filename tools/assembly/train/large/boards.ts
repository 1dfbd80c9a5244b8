import { cols, ROW_BYTES, rows } from '../../../../packages/core-as/assembly/shape';
import { oneIn, randomBelow, withChance } from '../../random';

// Boards with a vector for each row, and the late ones that games begin from.

/** Keeps every sum within 31 bits. */
const MOST_EXPONENT = 28;

export function copyBoard(to: usize, from: usize): void {
  for (let at = 0; at < rows * ROW_BYTES; at += ROW_BYTES)
    v128.store(to + at, v128.load(from + at));
}

export function sumOf(board: usize): i32 {
  let sum = 0;
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) sum += (1 << (<i32>load<u8>(board + y * ROW_BYTES + x))) & ~1;
  }
  return sum;
}

function randomCell(): i32 {
  return randomBelow(rows) * ROW_BYTES + randomBelow(cols);
}

function putAnywhere(board: usize, exponent: i32): void {
  let cell = randomCell();
  while (load<u8>(board + cell)) cell = randomCell();
  store<u8>(board + cell, exponent);
}

export function addTile(board: usize, fourRate: f32): void {
  putAnywhere(board, withChance(fourRate) ? 2 : 1);
}

/** The cell of a chain's tile, in rows of `width` that all start at the left, or that snake. */
function cellInChain(place: i32, width: i32, isSnake: bool): i32 {
  const y = place / width;
  const x = place % width;
  return y * ROW_BYTES + (isSnake && y & 1 ? width - 1 - x : x);
}

/**
 * A first board: a chain of falling tiles, at times with some out of place. It is mostly unbroken, so
 * that it soon merges, and the worth of keeping it in order shows.
 */
export function dealChain(board: usize, length: i32): void {
  memory.fill(board, 0, rows * ROW_BYTES);
  const width = oneIn(3) && length <= (cols - 1) * (rows - 1) ? cols - 1 : cols;
  const isSnake = oneIn(2);
  let exponent = 4 + randomBelow(5);
  for (let place = length - 1; place >= 0; place--) {
    store<u8>(board + cellInChain(place, width, isSnake), exponent);
    exponent += exponent + place < MOST_EXPONENT && oneIn(6) ? 2 : 1;
  }
  for (let swaps = oneIn(3) ? randomBelow(oneIn(4) ? 20 : 4) : 0; swaps > 0; swaps--) {
    const one = board + randomCell();
    const other = board + randomCell();
    const tile = load<u8>(one);
    store<u8>(one, load<u8>(other));
    store<u8>(other, tile);
  }
  putAnywhere(board, 1);
  putAnywhere(board, 1);
}

/** Doubles every large tile, as if thousands of moves had passed. Tells whether it could. */
export function skipAhead(board: usize): bool {
  const from = i8x16.splat(<i8>(6 + randomBelow(2)));
  for (let at = 0; at < rows * ROW_BYTES; at += ROW_BYTES) {
    const row = v128.load(board + at);
    if (v128.any_true(i8x16.ge_u(row, i8x16.splat(<i8>MOST_EXPONENT)))) return false;
    v128.store(board + at, i8x16.sub(row, i8x16.ge_u(row, from)));
  }
  return true;
}
