// Effort is counted in eighths of a bit: following an outcome that has a chance of one in 2^n
// uses 8n of it. `Math.log` and `Math.pow` may round differently from one runtime to the next,
// so everything that steers the search is made from products and square roots, which may not.

export const BIT = 8;
/** Too little to go past the next tile and the answer to it. */
export const LEAST_EFFORT = -40 * BIT;

/** `base` to the power of `eighths / 8`. */
export function power(base: number, eighths: number): number {
  const root = Math.sqrt(Math.sqrt(Math.sqrt(base)));
  let result = 1;
  for (let step = 0; step < eighths; step++) result *= root;
  return result;
}

const STEP = power(2, 1);
const MAX_COST = 12 * BIT;

/** The effort that an outcome with this chance uses. */
export function costOf(chance: number): number {
  let cost = 0;
  for (let scaled = chance * Math.sqrt(STEP); scaled < 1 && cost < MAX_COST; scaled *= STEP) cost++;
  return cost;
}

/** A table by the number of empty cells. */
export function byEmptyCells(entry: (empty: number) => number): Int32Array {
  return Int32Array.from({ length: 12 * 12 + 1 }, (_, empty) => entry(empty));
}
