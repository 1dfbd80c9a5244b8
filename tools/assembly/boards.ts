import { emptyLanes, laneIndexes } from '../../packages/core-as/assembly/shape';
import { slide4x4 } from '../../packages/core-as/assembly/slide-4x4';
import { oneIn, randomBelow } from './thread';

/** Two tidy ways to lay out falling tiles from a corner, a cell in each hex digit from the right. */
const SNAKE = 0x45673210;
const BLOCK = 0x73654210;

function put(board: v128, cell: i32, exponent: i32): v128 {
  const here = i8x16.eq(laneIndexes(), i8x16.splat(<i8>cell));
  return v128.bitselect(i8x16.splat(<i8>exponent), board, here);
}

function randomEmptyCell(board: v128): i32 {
  let empty = emptyLanes(board);
  for (let skipped = randomBelow(popcnt(empty)); skipped > 0; skipped--) empty &= empty - 1;
  return ctz(empty);
}

export function addTile(board: v128): v128 {
  return put(board, randomEmptyCell(board), oneIn(10) ? 2 : 1);
}

/**
 * A game's first board. Most begin in mid-game, so that late stages are learned from the start.
 * Tidy ones steer play into a corner, and scattered ones teach it to recover from anything.
 */
export function newBoard(): v128 {
  let board = i8x16.splat(0);
  if (!oneIn(16)) {
    const isScattered = oneIn(8);
    let cells = oneIn(2) ? SNAKE : BLOCK;
    const largest = isScattered ? 7 + randomBelow(9) : 11 + randomBelow(5);
    for (let exponent = largest, placed = 0; exponent >= 7 && placed < 8; exponent--) {
      if (exponent < largest && oneIn(3)) continue;
      board = put(board, isScattered ? randomEmptyCell(board) : cells & 15, exponent);
      cells >>= 4;
      placed++;
    }
  }
  return addTile(addTile(board));
}

/** Whether at most three cells are taken by tiles of 256 or more. */
export function isEasy(board: v128): bool {
  return popcnt(i8x16.bitmask(i8x16.ge_u(board, i8x16.splat(8)))) <= 3;
}

/** A few moves at random, as a person might make them. */
export function stumble(board: v128): v128 {
  for (let tries = 1 + randomBelow(6); tries > 0; tries--) {
    const moved = slide4x4(board, randomBelow(4));
    if (v128.any_true(v128.xor(moved, board))) board = addTile(moved);
  }
  return board;
}
