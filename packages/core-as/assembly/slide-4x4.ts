import { CLOSE_GAPS_4X4, JOIN_PAIRS_4X4, MERGED_4X4 } from './row-tables';
import { emptyLanes } from './shape';

// biome-ignore format: a shuffle a line
/** By direction: the shuffle that turns the board so that the move goes left. */
const TURN = memory.data<u8>([
  0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15,
  3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12,
  15, 11, 7, 3, 14, 10, 6, 2, 13, 9, 5, 1, 12, 8, 4, 0,
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
], 16);

function lookUp(table: usize, pattern: i32): v128 {
  const top = v128.load64_zero(table + ((pattern & 255) << 3));
  return v128.load64_lane(table + ((pattern >> 8) << 3), top, 1);
}

function shuffleHalves(cells: v128, table: usize, pattern: i32): v128 {
  const halfStarts = i64x2(0, 0x0808080808080808);
  return i8x16.swizzle(cells, v128.or(inline.always(lookUp(table, pattern)), halfStarts));
}

/** The board after a move: all four rows at once, with no branch. */
export function slide4x4(board: v128, direction: i32): v128 {
  // Each turn is a reflection, so it undoes itself.
  const turn = v128.load(TURN + (direction << 4));
  const turned = i8x16.swizzle(board, turn);
  const closed = inline.always(shuffleHalves(turned, CLOSE_GAPS_4X4, emptyLanes(turned)));
  const pairs = i8x16.bitmask(i8x16.eq(closed, i32x4.shr_u(closed, 8))) & ~emptyLanes(closed);
  const joined = inline.always(shuffleHalves(closed, JOIN_PAIRS_4X4, pairs));
  return i8x16.swizzle(i8x16.add(joined, inline.always(lookUp(MERGED_4X4, pairs))), turn);
}
