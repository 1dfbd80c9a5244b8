import { cells, ROW_BYTES, shape } from './shape.ts';

// How the network for large boards sees one. Each window of four cells picks a row of weights by its
// pattern, and two more rows go by the board as a whole. `evaluators/large/design.ts` has the reasons.

export const MAX_FEATURES = 64;
/** A network begins with a table of the pattern of any four tiles. */
export const PATTERNS = 1 << 20;

/** The numbers of windows and of rows, and then each window's four cells and its first row. */
export const WINDOWS = new Int32Array(2 + 2 * MAX_FEATURES);

const SUM_ROWS = 128;
/** Tiles from this exponent up are counted: the different ones, and up to three repeats. */
const COUNTED_FROM = 6;

export function rowCount(): number {
  return WINDOWS[1];
}

/** Writes the rows that a board picks to `features`, and gives their number. */
export function describeWindows(board: number, patterns: Int16Array, features: Int32Array): number {
  const count = WINDOWS[0];
  for (let at = 0; at < count; at++) {
    const window = WINDOWS[2 + 2 * at];
    const tiles =
      (cells[board + (window & 255)] << 15) |
      (cells[board + ((window >> 8) & 255)] << 10) |
      (cells[board + ((window >> 16) & 255)] << 5) |
      cells[board + (window >>> 24)];
    features[at] = WINDOWS[3 + 2 * at] + patterns[tiles];
  }

  let [sum, present, kinds, repeats] = [0, 0, 0, 0];
  for (let y = 0; y < shape.rows; y++) {
    for (let x = 0; x < shape.cols; x++) {
      const exponent = cells[board + y * ROW_BYTES + x];
      const tile = 1 << exponent;
      sum += tile & ~1;
      if (exponent < COUNTED_FROM) continue;
      if (present & tile) repeats++;
      else kinds++;
      present |= tile;
    }
  }
  features[count] = (sum >> 2) & (SUM_ROWS - 1);
  features[count + 1] = SUM_ROWS + 4 * kinds + Math.min(repeats, 3);
  return count + 2;
}
