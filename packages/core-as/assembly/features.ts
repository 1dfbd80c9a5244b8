import { laneIndexes } from './shape';

// The network sees a 4×4 board twice. In the small view every large tile looks the same, so what
// is learned about small tiles serves every stage of the game. The large view shows nothing but
// the large tiles, and seldom changes within a search. Each feature names one row of weights.

/** Empty, 2 to 128, and anything larger. */
const SMALL_CODES = 9;
const SMALL_TUPLE_ROWS = SMALL_CODES ** 4;
export const SMALL_FEATURES = 17;

/** Anything below 128, then 128 to 16384. */
const LARGE_CODES = 9;
const LARGE_TUPLE_ROWS = LARGE_CODES ** 4;
const LARGE_TUPLES = 8;
const BELOW_LARGE: i8 = 6;
/** The last feature is the sum of the large tiles, in 256s, below 65536. */
const SUM_ROWS = 256;
export const LARGE_FEATURES = LARGE_TUPLES + 1;

export const SMALL_ROWS = SMALL_FEATURES * SMALL_TUPLE_ROWS;
export const ROWS = SMALL_ROWS + LARGE_TUPLES * LARGE_TUPLE_ROWS + SUM_ROWS;

// biome-ignore format: four tuples a line
/** The rows, the columns and the nine 2×2 squares, padded to whole vectors. */
const TUPLES = memory.data<u8>([
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
  0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15,
  0, 1, 4, 5, 1, 2, 5, 6, 2, 3, 6, 7, 4, 5, 8, 9,
  5, 6, 9, 10, 6, 7, 10, 11, 8, 9, 12, 13, 9, 10, 13, 14,
  10, 11, 14, 15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
], 16);

export function largeView(board: v128): v128 {
  return i8x16.sub_sat_u(board, i8x16.splat(BELOW_LARGE));
}

/** The sum of the large tiles in the cells of a mask, in 128s. */
function mass(view: usize, cellMask: i32): u64 {
  let sum: u64 = 0;
  for (; cellMask; cellMask &= cellMask - 1)
    sum += ((<u64>1) << load<u8>(view + ctz(cellMask))) >> 1;
  return sum;
}

/**
 * Gives the shuffle that brings the heaviest quarter to the top left and the heavier edge to the
 * top, and writes the large view's features to `features`, which has room for 16.
 */
export function describeLarge(view: v128, features: usize): v128 {
  const cells = features + 48;
  v128.store(cells, view);
  const sum = mass(cells, 0xffff);
  let flips = 0;
  let heaviest: u64 = 0;
  for (let quarter = 0; quarter < 4; quarter++) {
    const quarterMass = mass(cells, 0x0033 << ((quarter & 1) * 2 + (quarter & 2) * 4));
    if (quarterMass > heaviest) {
      heaviest = quarterMass;
      flips = (quarter & 1) * 3 + (quarter & 2) * 6;
    }
  }
  let turn = v128.xor(laneIndexes(), i8x16.splat(<i8>flips));
  v128.store(cells, i8x16.swizzle(view, turn));
  if (mass(cells, 0x1310) > mass(cells, 0x004e)) turn = i8x16.swizzle(turn, v128.load(TUPLES, 16));
  v128.store(cells, i8x16.swizzle(view, turn));

  // Tiles past the last code keep their order: each takes the highest code that is left for it.
  let present: u64 = 0;
  for (let cell = 0; cell < 16; cell++) present |= (<u64>1) << load<u8>(cells + cell);
  for (let cell = 0; cell < 16; cell++) {
    const code: i32 = load<u8>(cells + cell);
    const room = LARGE_CODES - 1 - <i32>popcnt(present >> (code + 1));
    store<u8>(cells + cell, min(code, max(room, 1)));
  }

  for (let tuple = 0; tuple < LARGE_TUPLES; tuple++) {
    let row = 0;
    for (let place = 3; place >= 0; place--) {
      row = row * LARGE_CODES + load<u8>(cells + load<u8>(TUPLES + tuple * 4 + place));
    }
    store<i32>(features + tuple * 4, SMALL_ROWS + tuple * LARGE_TUPLE_ROWS + row);
  }
  store<i32>(features + LARGE_TUPLES * 4, ROWS - SUM_ROWS + <i32>((sum >> 1) % SUM_ROWS));
  return turn;
}

/** Writes the small view's features to `features`, which has room for 20. */
export function describeSmall(board: v128, turn: v128, features: usize): void {
  const codes = i8x16.min_u(i8x16.swizzle(board, turn), i8x16.splat(<i8>(SMALL_CODES - 1)));
  let firstRows = i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(SMALL_TUPLE_ROWS));
  for (let at = 0; at < SMALL_FEATURES * 4; at += 16) {
    const tuples = i8x16.swizzle(codes, v128.load(TUPLES + at));
    const seconds = i16x8.mul(i16x8.shr_u(tuples, 8), i16x8.splat(<i16>SMALL_CODES));
    const pairs = i16x8.add(v128.and(tuples, i16x8.splat(255)), seconds);
    const rows = i32x4.dot_i16x8_s(pairs, i32x4.splat(1 | ((SMALL_CODES * SMALL_CODES) << 16)));
    v128.store(features + at, i32x4.add(rows, firstRows));
    firstRows = i32x4.add(firstRows, i32x4.splat(4 * SMALL_TUPLE_ROWS));
  }
}

/** A slot, below 2^bits, for a board or a view of one. */
export function slotOf(cells: v128, bits: i32): i32 {
  const top = <u64>i64x2.extract_lane(cells, 0) * 0x9e3779b97f4a7c15;
  const both = (rotl<u64>(top, 29) ^ <u64>i64x2.extract_lane(cells, 1)) * 0xc2b2ae3d27d4eb4f;
  return <i32>(both >> (64 - bits));
}
