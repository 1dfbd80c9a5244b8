import { faceValue } from '../../grid.ts';
import { cells } from './shape.ts';

// The network sees a 4×4 board twice: its small tiles with every large one alike, and its large
// tiles alone. Each feature names one row of weights.

/** Empty, 2 to 128, and anything larger. */
const SMALL_CODES = 9;
const SMALL_TUPLE_ROWS = SMALL_CODES ** 4;
export const SMALL_FEATURES = 17;

/** Anything below 128, then 128 to 16384. */
const LARGE_CODES = 9;
const LARGE_TUPLE_ROWS = LARGE_CODES ** 4;
const LARGE_TUPLES = 8;
const BELOW_LARGE = 6;
/** The last feature is the sum of the large tiles, in 256s, below 65536. */
const SUM_ROWS = 256;
export const LARGE_FEATURES = LARGE_TUPLES + 1;

const SMALL_ROWS = SMALL_FEATURES * SMALL_TUPLE_ROWS;
const FIRST_SUM_ROW = SMALL_ROWS + LARGE_TUPLES * LARGE_TUPLE_ROWS;
export const ROWS = FIRST_SUM_ROW + SUM_ROWS;

// biome-ignore format: four tuples a line
/** The rows, the columns and the nine 2×2 squares. */
const TUPLES = Uint8Array.of(
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
  0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15,
  0, 1, 4, 5, 1, 2, 5, 6, 2, 3, 6, 7, 4, 5, 8, 9,
  5, 6, 9, 10, 6, 7, 10, 11, 8, 9, 12, 13, 9, 10, 13, 14,
  10, 11, 14, 15,
);

const CODES = new Uint8Array(16);
export const FEATURES = new Int32Array(SMALL_FEATURES);

/** The large view of one row of four cells. */
export function largeView(row: number): number {
  const lowered = (row | 0x80808080) - BELOW_LARGE * 0x01010101;
  const stayedPositive = (lowered & 0x80808080) >>> 7;
  return lowered & (stayedPositive * 0x7f);
}

/** The sum of the large tiles in the cells of a mask, in 128s. */
function mass(view: Uint8Array, cellMask: number, flips: number): number {
  let sum = 0;
  for (let cell = 0; cell < 16; cell++) {
    if ((cellMask >> cell) & 1) sum += faceValue(view[cell ^ flips]) / 2;
  }
  return sum;
}

function tupleRow(tuple: number, base: number): number {
  const at = tuple * 4;
  const high = CODES[TUPLES[at + 3]] * base + CODES[TUPLES[at + 2]];
  return (high * base + CODES[TUPLES[at + 1]]) * base + CODES[TUPLES[at]];
}

/**
 * Writes to `turn` the shuffle that brings the heaviest quarter to the top left and the heavier
 * edge to the top, and to FEATURES those of the large view.
 */
export function describeLarge(view: Uint8Array, turn: Uint8Array): void {
  let flips = 0;
  for (const other of [3, 12, 15]) {
    if (mass(view, 0x0033, other) > mass(view, 0x0033, flips)) flips = other;
  }
  const transposed = mass(view, 0x1310, flips) > mass(view, 0x004e, flips);
  for (let cell = 0; cell < 16; cell++)
    turn[cell] = (transposed ? TUPLES[16 + cell] : cell) ^ flips;

  // Tiles past the last code keep their order: each takes the highest code that is left for it.
  const present = [...new Set(view)].sort((a, b) => b - a);
  for (let cell = 0; cell < 16; cell++) {
    const code = view[turn[cell]];
    CODES[cell] = Math.min(code, Math.max(LARGE_CODES - 1 - present.indexOf(code), 1));
  }

  for (let tuple = 0; tuple < LARGE_TUPLES; tuple++) {
    FEATURES[tuple] = SMALL_ROWS + tuple * LARGE_TUPLE_ROWS + tupleRow(tuple, LARGE_CODES);
  }
  FEATURES[LARGE_TUPLES] = FIRST_SUM_ROW + (Math.floor(mass(view, 0xffff, 0) / 2) % SUM_ROWS);
}

/** Writes the small view's features to FEATURES, given the turn at `turns[at]`. */
export function describeSmall(board: number, turns: Uint8Array, at: number): void {
  for (let cell = 0; cell < 16; cell++) {
    CODES[cell] = Math.min(cells[board + turns[at + cell]], SMALL_CODES - 1);
  }
  for (let tuple = 0; tuple < SMALL_FEATURES; tuple++) {
    FEATURES[tuple] = tuple * SMALL_TUPLE_ROWS + tupleRow(tuple, SMALL_CODES);
  }
}
