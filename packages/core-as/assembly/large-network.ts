import { reserve } from './memory';
import { boardBytes } from './shape';
import { logOddsOf, squaresOf32 } from './units';
import { describeWindows, MAX_FEATURES, PATTERNS_BYTES, rowCount } from './windows';

// The network for boards above 4×4. It adds up rows of 32 weights: the player's, and the board's.

const ROW_BYTES = 32 * 2;
const FEATURES = reserve(MAX_FEATURES * 4);

/** The addresses of the network in use: its patterns, its rows, and after them its signs and its bias. */
let patterns: usize = 0;
let rows: usize = 0;
let signsRow: usize = 0;
let playerRow: usize = 0;

// Tiles in different cells often slide to one board. The cache holds a pure function, so it changes no result.
const SCORE_BITS = 10;
/** An entry: up to six rows of up to eight cells, the search that it is from, and its score. */
const SCORES = reserve(64 << SCORE_BITS);
const SEARCH = 48;
const SCORE = 56;
let search: u64 = 0;

export function setLargeNetwork(address: usize, player: i32): void {
  search++;
  patterns = address;
  rows = address + PATTERNS_BYTES;
  signsRow = rows + rowCount() * ROW_BYTES;
  playerRow = rows + player * ROW_BYTES;
}

/** The log-odds of the danger, for a board just after a move. */
export function largeScore(board: usize): f64 {
  let mixed: u64 = 0;
  for (let at = 0; at < boardBytes; at += 16) {
    mixed = (rotl<u64>(mixed, 29) ^ load<u64>(board + at)) * 0x9e3779b97f4a7c15;
  }
  const entry = SCORES + ((<i32>(mixed >> (64 - SCORE_BITS))) << 6);
  let changes = load<u64>(entry, SEARCH) ^ search;
  for (let at = 0; at < boardBytes; at += 16) {
    changes |= load<u64>(entry + (at >> 1)) ^ load<u64>(board + at);
    store<u64>(entry + (at >> 1), load<u64>(board + at));
  }
  if (changes) {
    store<u64>(entry, search, SEARCH);
    store<f64>(entry, evaluate(board), SCORE);
  }
  return load<f64>(entry, SCORE);
}

function evaluate(board: usize): f64 {
  const count = inline.always(describeWindows(board, patterns, FEATURES));
  // Spelled out, so that the sums stay in registers.
  let sums0 = v128.load(playerRow);
  let sums1 = v128.load(playerRow, 16);
  let sums2 = v128.load(playerRow, 32);
  let sums3 = v128.load(playerRow, 48);
  const firstRow = rows;
  const first = FEATURES;
  for (let feature = first + (count << 2); feature > first; ) {
    feature -= 4;
    const row = firstRow + load<i32>(feature) * ROW_BYTES;
    sums0 = i16x8.add(sums0, v128.load(row));
    sums1 = i16x8.add(sums1, v128.load(row, 16));
    sums2 = i16x8.add(sums2, v128.load(row, 32));
    sums3 = i16x8.add(sums3, v128.load(row, 48));
  }
  const lanes = inline.always(squaresOf32(sums0, sums1, sums2, sums3, signsRow));
  return inline.always(logOddsOf(lanes, load<i16>(signsRow, ROW_BYTES)));
}
