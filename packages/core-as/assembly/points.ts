import { BOARD_BYTES, boardBytes } from './shape';

/** The tiles that the last slide made by merging, laid out like a board but in no particular cells. */
export const MERGES = memory.data(BOARD_BYTES, 16);

/** The sum of the tiles in MERGES, which is what their slide scores. */
export function pointsOfMerges(): f64 {
  // By exponent: the low and the high byte of a tile's value.
  const lowByte = i8x16(0, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const highByte = i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, -128);
  let lows = i16x8.splat(0);
  let highs = i16x8.splat(0);
  for (let at = 0; at < boardBytes; at += 16) {
    const tiles = v128.load(MERGES + at);
    if (i8x16.bitmask(i8x16.gt_s(tiles, i8x16.splat(15)))) return pointsCellByCell();
    lows = i16x8.add(lows, i16x8.extadd_pairwise_i8x16_u(i8x16.swizzle(lowByte, tiles)));
    highs = i16x8.add(highs, i16x8.extadd_pairwise_i8x16_u(i8x16.swizzle(highByte, tiles)));
  }
  const sums = i32x4.add(
    i32x4.extadd_pairwise_i16x8_s(lows),
    i32x4.dot_i16x8_s(highs, i16x8.splat(256)),
  );
  const halves = i64x2.extract_lane(sums, 0) + i64x2.extract_lane(sums, 1);
  return <f64>(<i32>halves + <i32>(halves >> 32));
}

/** For a slide that made a tile past 32768. */
function pointsCellByCell(): f64 {
  let points: i64 = 0;
  for (let at = 0; at < boardBytes; at++) points += ((<i64>1) << load<u8>(MERGES + at)) & ~1;
  return <f64>points;
}
