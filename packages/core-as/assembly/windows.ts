import { reserve } from './memory';
import { cols, ROW_BYTES, rows } from './shape';

// How the network for large boards sees one. Each window of four cells picks a row of weights by its
// pattern, and two more rows go by the board as a whole. `evaluators/large/design.ts` has the reasons.

export const MAX_FEATURES = 64;
/** A network begins with a table of the pattern of any four tiles. */
export const PATTERNS_BYTES = 2 << 20;

/** The numbers of windows and of rows, and then each window's four cells and its first row. */
export const WINDOWS = reserve(8 + 8 * MAX_FEATURES);
const CELLS = 8;
const WINDOW_BYTES = 8;

const SUM_ROWS = 128;
/** Tiles from this exponent up are counted: the different ones, and up to three repeats. */
const COUNTED_FROM = 6;

export function rowCount(): i32 {
  return load<i32>(WINDOWS, 4);
}

/** Writes the rows that a board picks to `features`, and gives their number. */
export function describeWindows(board: usize, patterns: usize, features: usize): i32 {
  const design = WINDOWS;
  const count = load<i32>(design);
  for (let at = 0; at < count; at++) {
    const window = design + at * WINDOW_BYTES;
    const tiles =
      ((<i32>load<u8>(board + load<u8>(window, CELLS))) << 15) |
      ((<i32>load<u8>(board + load<u8>(window, CELLS + 1))) << 10) |
      ((<i32>load<u8>(board + load<u8>(window, CELLS + 2))) << 5) |
      <i32>load<u8>(board + load<u8>(window, CELLS + 3));
    const row = load<i32>(window, CELLS + 4) + <i32>load<u16>(patterns + (tiles << 1));
    store<i32>(features + (at << 2), row);
  }

  let sum = 0;
  let present = 0;
  let counted = 0;
  for (let y = 0; y < rows; y++) {
    const row = board + y * ROW_BYTES;
    counted += popcnt(i8x16.bitmask(i8x16.ge_u(v128.load(row), i8x16.splat(<i8>COUNTED_FROM))));
    for (let x = 0; x < cols; x++) {
      const tile = 1 << (<i32>load<u8>(row + x));
      sum += tile & ~1;
      present |= tile;
    }
  }
  const kinds = popcnt(present >>> COUNTED_FROM);
  store<i32>(features + (count << 2), (sum >> 2) & (SUM_ROWS - 1));
  store<i32>(features + (count << 2), SUM_ROWS + 4 * kinds + min(counted - kinds, 3), 4);
  return count + 2;
}
