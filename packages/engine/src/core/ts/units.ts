// What a network does with the sums of its rows. Those below 0 become 0, and all are squared. Each
// square then adds to the log-odds of losing or takes from them, as a row of signs says.

/** The whole number that stands for 1. */
export const UNIT = 2048;

/** Sums wrap at 16 bits and their total at 32, as vector lanes do. Real weights stay far below. */
function square(sum: number, sign: number): number {
  const active = Math.max((sum << 16) >> 16, 0);
  return Math.imul(active * active, sign);
}

export function squaresOf4(
  a: number,
  b: number,
  c: number,
  d: number,
  weights: Int16Array,
  signs: number,
): number {
  const first = square(a, weights[signs]) + square(b, weights[signs + 1]);
  return (first + square(c, weights[signs + 2]) + square(d, weights[signs + 3])) | 0;
}

export function logOddsOf(total: number, bias: number): number {
  return (total / UNIT + bias) / UNIT;
}
