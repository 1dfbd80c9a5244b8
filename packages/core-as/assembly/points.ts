import { BOARD_BYTES, boardBytes, emptyLanes, isPacked } from './shape';

/** The tiles that the last slide made by merging, laid out like a board but in no particular cells. */
export const MERGES = memory.data(BOARD_BYTES, 16);

/** The sum of the tiles in MERGES, which is what their slide scores. */
export function pointsOfMerges(): f64 {
  return isPacked ? inline.always(pointsOfMerges4x4(v128.load(MERGES))) : pointsOfRows();
}

function pointsOfRows(): f64 {
  let points: u64 = 0;
  for (let at = 0; at < boardBytes; at += 16) {
    for (let lanes = emptyLanes(v128.load(MERGES + at)) ^ 0xffff; lanes; lanes &= lanes - 1) {
      points += (<u64>1) << load<u8>(MERGES + at + ctz(lanes));
    }
  }
  return <f64>points;
}

/** The points of a packed board's merged tiles, with no branch. */
function pointsOfMerges4x4(merges: v128): f64 {
  // A row of four merges into its second cell, and into at most one of its first and third.
  const seconds = i16x8.shr_u(merges, 8);
  const others = i32x4.extadd_pairwise_i16x8_s(i16x8.shr_u(i16x8.shl(merges, 8), 8));
  const sums = f64x2.add(inline.always(scaledSums(seconds)), inline.always(scaledSums(others)));
  const twoTo1023 = reinterpret<f64>((<u64>2046) << 52);
  return (f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1)) * twoTo1023;
}

/** An exponent that is moved into a float's exponent bits gives its tile's value over 2^1023. */
function scaledSums(exponents: v128): v128 {
  return f64x2.add(i64x2.shl(exponents, 52), i64x2.shl(i64x2.shr_u(exponents, 32), 52));
}
