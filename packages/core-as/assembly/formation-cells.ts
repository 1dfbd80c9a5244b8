// A formation's board is shuffled into two halves of eight lanes. Each holds five free cells and
// then three locked tiles, so the smallest locked tile comes last.

/** Empty, and 2 to 256. */
export const CELL_CODES = 9;
export const HALF_CELLS = 5;
export const HALVES = CELL_CODES * CELL_CODES * CELL_CODES * CELL_CODES * CELL_CODES;

export function freeCells(cells: v128): v128 {
  return v128.and(cells, i64x2.splat(0xffffffffff));
}

/** Lanes 0 and 2: each half's free cells, as a number below HALVES. */
export function halvesOf(cells: v128): v128 {
  const free = inline.always(freeCells(cells));
  const firsts = i16x8.mul(v128.and(free, i16x8.splat(255)), i16x8(9, 9, 1, 0, 9, 9, 1, 0));
  const pairs = i16x8.add(firsts, i16x8.shr_u(free, 8));
  const parts = i32x4.dot_i16x8_s(pairs, i16x8(729, 9, 1, 0, 729, 9, 1, 0));
  return i32x4.add(parts, i64x2.shr_u(parts, 32));
}

/** The sum of the free tiles, in 2s. A move keeps it, and a new tile raises it by 1 or 2. */
export function layerOf(cells: v128): i32 {
  const twos = i8x16.swizzle(i64x2(0x4020100804020100, 0x80), freeCells(cells));
  const sums = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(twos));
  const halves = i32x4.add(sums, i64x2.shr_u(sums, 32));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 2);
}

/** Names a board within its layer. The last cell is left out, since the layer gives it. */
export function keyOf(layout: i32, first: i32, second: i32): i32 {
  return (layout * HALVES + first) * (HALVES / CELL_CODES) + second / CELL_CODES;
}
