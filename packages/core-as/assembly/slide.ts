import { slideLanes } from './lanes';
import { MERGES } from './points';
import { CLOSE_GAPS, JOIN_PAIRS, MERGED } from './row-tables';
import {
  BOARD_BYTES,
  boardBytes,
  cols,
  DOWN,
  emptyLanes,
  isPacked,
  LEFT,
  laneIndexes,
  MAX_SIDE,
  nextCells,
  RIGHT,
  ROW_BYTES,
  rows,
  UP,
} from './shape';
import { slide4x4, slideAndMerge4x4 } from './slide-4x4';

const ROW_MASK = (1 << MAX_SIDE) - 1;

/** Writes the board after a move to `to` and its merged tiles to MERGES. Tells whether it differs. */
export function slide(from: usize, to: usize, direction: i32): bool {
  inline.always(slideTo(from, to, direction));
  let changes = i8x16.splat(0);
  for (let at = 0; at < boardBytes; at += ROW_BYTES) {
    changes = v128.or(changes, v128.xor(v128.load(from + at), v128.load(to + at)));
  }
  return v128.any_true(changes);
}

/** As `slide`, with no comparison, so `to` may be `from`. */
export function slideTo(from: usize, to: usize, direction: i32): void {
  if (isPacked) v128.store(to, inline.always(slideAndMerge4x4(v128.load(from), direction, MERGES)));
  else if (direction === LEFT || direction === RIGHT) slideRows(from, to, direction === RIGHT);
  else slideColumns(from, to, direction === UP);
}

/**
 * Writes the boards that the legal moves lead to, once `board` has one more tile, BOARD_BYTES apart
 * from `to` on. Gives their number.
 */
export function slideAll(board: usize, cell: i32, exponent: i32, to: usize): i32 {
  let legal = 0;
  if (isPacked) {
    // Storing one byte and then loading the vector around it would stall.
    const here = i8x16.eq(laneIndexes(), i8x16.splat(<i8>cell));
    const cells = v128.or(v128.load(board), v128.and(here, i8x16.splat(<i8>exponent)));
    legal += inline.always(keep4x4(cells, UP, to));
    legal += inline.always(keep4x4(cells, RIGHT, to + legal * BOARD_BYTES));
    legal += inline.always(keep4x4(cells, DOWN, to + legal * BOARD_BYTES));
    return legal + inline.always(keep4x4(cells, LEFT, to + legal * BOARD_BYTES));
  }
  store<u8>(board + cell, exponent);
  for (let direction = 0; direction < 4; direction++) {
    legal += <i32>slide(board, to + legal * BOARD_BYTES, direction);
  }
  store<u8>(board + cell, 0);
  return legal;
}

function keep4x4(board: v128, direction: i32, to: usize): i32 {
  const moved = inline.always(slide4x4(board, direction));
  v128.store(to, moved);
  return <i32>v128.any_true(v128.xor(board, moved));
}

function slideRows(from: usize, to: usize, reversed: bool): void {
  const turn = reversed ? i8x16.sub(i8x16.splat(<i8>(cols - 1)), laneIndexes()) : laneIndexes();
  for (let at = 0; at < boardBytes; at += ROW_BYTES) {
    const row = i8x16.swizzle(v128.load(from + at), turn);
    const closed = i8x16.swizzle(row, v128.load(CLOSE_GAPS + ((emptyLanes(row) & ROW_MASK) << 4)));
    const next = inline.always(nextCells(closed));
    const pairs = (i8x16.bitmask(i8x16.eq(closed, next)) & ~emptyLanes(closed)) << 4;
    const joined = i8x16.swizzle(closed, v128.load(JOIN_PAIRS + pairs));
    const merged = v128.load(MERGED + pairs);
    const moved = i8x16.add(joined, merged);
    v128.store(MERGES + at, v128.and(moved, i8x16.neg(merged)));
    v128.store(to + at, i8x16.swizzle(moved, turn));
  }
}

function slideColumns(from: usize, to: usize, upward: bool): void {
  const wall = upward ? 0 : boardBytes - ROW_BYTES;
  v128.store(MERGES, i8x16.splat(0));
  slideLanes(from + wall, to + wall, upward ? ROW_BYTES : -ROW_BYTES, rows, MERGES + ROW_BYTES);
}
