import { CLOSE_GAPS_4X4, JOIN_PAIRS_4X4, MERGED_4X4 } from './row-tables';
import { emptyLanes, TURNS } from './shape';

function lookUp(table: usize, pattern: i32): v128 {
  const top = v128.load64_zero(table + ((pattern & 255) << 3));
  return v128.load64_lane(table + ((pattern >> 8) << 3), top, 1);
}

function shuffleHalves(cells: v128, table: usize, pattern: i32): v128 {
  const halfStarts = i64x2(0, 0x0808080808080808);
  return i8x16.swizzle(cells, v128.or(inline.always(lookUp(table, pattern)), halfStarts));
}

/** A packed board after a move. */
export function slide4x4(board: v128, direction: i32): v128 {
  return inline.always(slideAndMerge4x4(board, direction, 0));
}

/**
 * Slides all four rows at once, with no branch. Unless `merges` is 0, it also writes there the tiles
 * that merging made, as they stand when the move is turned to go left.
 */
export function slideAndMerge4x4(board: v128, direction: i32, merges: usize): v128 {
  const turned = i8x16.swizzle(board, v128.load(TURNS + (direction << 5)));
  const closed = inline.always(shuffleHalves(turned, CLOSE_GAPS_4X4, emptyLanes(turned)));
  const pairs = i8x16.bitmask(i8x16.eq(closed, i32x4.shr_u(closed, 8))) & ~emptyLanes(closed);
  const joined = inline.always(shuffleHalves(closed, JOIN_PAIRS_4X4, pairs));
  const merged = inline.always(lookUp(MERGED_4X4, pairs));
  const moved = i8x16.add(joined, merged);
  if (merges) v128.store(merges, v128.and(moved, i8x16.neg(merged)));
  return i8x16.swizzle(moved, v128.load(TURNS + (direction << 5), 16));
}
