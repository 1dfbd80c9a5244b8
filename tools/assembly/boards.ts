import { sumInTwos } from '../../packages/core-as/assembly/formation';
import { cellLanes, emptyLanes, laneIndexes } from '../../packages/core-as/assembly/shape';
import { slide4x4 } from '../../packages/core-as/assembly/slide-4x4';
import { randomBelow, withChance } from './random';

export let fourRate: f32 = 0;

export function setFourRate(share: f32): void {
  fourRate = share;
}

export function put(board: v128, cell: i32, exponent: i32): v128 {
  const here = i8x16.eq(laneIndexes(), i8x16.splat(<i8>cell));
  return v128.bitselect(i8x16.splat(<i8>exponent), board, here);
}

export function emptyCells(board: v128): i32 {
  return emptyLanes(board) & cellLanes;
}

export function randomEmptyCell(board: v128): i32 {
  let empty = emptyCells(board);
  for (let skipped = randomBelow(popcnt(empty)); skipped > 0; skipped--) empty &= empty - 1;
  return ctz(empty);
}

export function addTile(board: v128): v128 {
  return put(board, randomEmptyCell(board), withChance(fourRate) ? 2 : 1);
}

export function differ(board: v128, other: v128): bool {
  return v128.any_true(v128.xor(board, other));
}

/** The number of tiles of 256 or more. */
export function largeTiles(board: v128): i32 {
  return popcnt(i8x16.bitmask(i8x16.ge_u(board, i8x16.splat(8))));
}

export function stageOf(board: v128): i32 {
  return sumInTwos(i8x16.sub_sat_u(board, i8x16.splat(7)));
}

/** The sum of the tiles below 256. */
export function smallSum(board: v128): i32 {
  return 2 * sumInTwos(v128.and(board, i8x16.lt_u(board, i8x16.splat(8))));
}

/** The board after a legal move picked at random, or the same board if there is none. */
export function slideAnyhow(board: v128): v128 {
  const first = randomBelow(4);
  const step = 1 + 2 * randomBelow(2);
  for (let turn = 0; turn < 4; turn++) {
    const moved = slide4x4(board, (first + turn * step) & 3);
    if (differ(moved, board)) return moved;
  }
  return board;
}

/** The points that it takes to merge a board's tiles from 2s, for tiles up to 8192. */
export function worthOf(board: v128): i32 {
  const lows = i8x16(0, 0, 1, 4, 12, 32, 80, <i8>192, <i8>192, 0, 0, 0, 0, 0, 0, 0);
  const highs = i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 4, 9, 20, 44, 96, 0, 0);
  const lowSums = i16x8.extadd_pairwise_i8x16_u(i8x16.swizzle(lows, board));
  const highSums = i16x8.extadd_pairwise_i8x16_u(i8x16.swizzle(highs, board));
  const lanes = i32x4.add(
    i32x4.dot_i16x8_s(lowSums, i16x8.splat(4)),
    i32x4.dot_i16x8_s(highSums, i16x8.splat(1024)),
  );
  const halves = i32x4.add(lanes, i64x2.shuffle(lanes, lanes, 1, 0));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}
