import type { Region } from '../core.ts';
import { logOddsOf, squaresOf4 } from './units.ts';
import { describeWindows, MAX_FEATURES, PATTERNS, rowCount } from './windows.ts';

// The network for boards above 4×4. It adds up rows of 32 weights: the player's, and the board's.

const WIDTH = 32;
const FEATURES = new Int32Array(MAX_FEATURES);

/** Its patterns, its rows, and after them its signs and its bias. */
let network: Int16Array = new Int16Array(0);
let signs = 0;
let playerRow = 0;

export function setLargeNetwork(region: Region, player: number): void {
  const { buffer, byteOffset, length } = region.bytes();
  network = new Int16Array(buffer, byteOffset, length / 2);
  signs = PATTERNS + rowCount() * WIDTH;
  playerRow = PATTERNS + player * WIDTH;
}

/** The log-odds of the danger, for a board just after a move. */
export function largeScore(board: number): number {
  const weights = network;
  const count = describeWindows(board, weights, FEATURES);
  let total = 0;
  // Four sums at a time stay in registers.
  for (let unit = 0; unit < WIDTH; unit += 4) {
    let a = weights[playerRow + unit];
    let b = weights[playerRow + unit + 1];
    let c = weights[playerRow + unit + 2];
    let d = weights[playerRow + unit + 3];
    for (let feature = 0; feature < count; feature++) {
      const at = (PATTERNS + FEATURES[feature] * WIDTH + unit) | 0;
      a = (a + weights[at]) | 0;
      b = (b + weights[at + 1]) | 0;
      c = (c + weights[at + 2]) | 0;
      d = (d + weights[at + 3]) | 0;
    }
    total = (total + squaresOf4(a, b, c, d, weights, signs + unit)) | 0;
  }
  return logOddsOf(total, weights[signs + WIDTH]);
}
