// What a network does with the sums of its rows. Those below 0 become 0, and all are squared. Each
// square then adds to the log-odds of losing or takes from them, as a row of signs says.

/** The whole number that stands for 1. */
export const UNIT = 2048;

function squares(sums: v128, signs: usize): v128 {
  const active = i16x8.max_s(sums, i16x8.splat(0));
  return i32x4.dot_i16x8_s(active, i16x8.mul(active, v128.load(signs)));
}

export function squaresOf32(a: v128, b: v128, c: v128, d: v128, signs: usize): v128 {
  const first = inline.always(i32x4.add(squares(a, signs), squares(b, signs + 16)));
  const second = inline.always(i32x4.add(squares(c, signs + 32), squares(d, signs + 48)));
  return i32x4.add(first, second);
}

export function logOddsOf(lanes: v128, bias: i32): f64 {
  const halves = i32x4.add(lanes, i64x2.shuffle(lanes, lanes, 1, 0));
  const total = i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
  return (<f64>total / UNIT + <f64>bias) / UNIT;
}
