import {
  describeLarge,
  describeSmall,
  featureRows,
  largeFeatures,
  largeView,
  slotOf,
  smallFeatures,
} from './features';
import { HANDICAP_UNIT, handicapFrom } from './handicap';
import { reserve } from './memory';
import { logOddsOf, squaresOf32, UNIT } from './units';

// The network for boards of up to 4×4. It adds up its features' rows of 64 weights.

const ROW_BYTES = 64 * 2;

/** The addresses of the network in use: its rows, and after them its signs and its bias. */
let network: usize = 0;
let signsRow: usize = 0;
const FEATURES = reserve(20 * 4);

// Both caches hold pure functions of their keys, so they change no result.
const VIEW_BITS = 11;
const VIEW_BYTES = 64 + ROW_BYTES;
/** An entry: a large view, its turn, and from byte 64 the sum of its rows. */
const VIEWS = reserve(VIEW_BYTES << VIEW_BITS);
/** Most repeats come close together, and a larger table falls out of the processor's cache. */
const SCORE_BITS = 12;
/** An entry: a board and its score. */
const SCORES = reserve(32 << SCORE_BITS);

/** Call when the network or DESIGN is another. It empties the caches. */
export function useNetwork(address: usize): void {
  network = address;
  signsRow = network + featureRows() * ROW_BYTES;
  memory.fill(VIEWS, 0xff, VIEW_BYTES << VIEW_BITS);
  memory.fill(SCORES, 0xff, 32 << SCORE_BITS);
}

/** The log-odds of the danger, for a board just after a move. */
export function networkScore(board: v128): f64 {
  const entry = SCORES + (inline.always(slotOf(board, SCORE_BITS)) << 5);
  if (v128.any_true(v128.xor(v128.load(entry), board))) {
    v128.store(entry, board);
    store<f64>(entry, evaluate(board), 16);
  }
  return load<f64>(entry, 16);
}

/** The shuffle that turns a board as the network sees it. */
export function turnOf(board: v128): v128 {
  return v128.load(inline.always(viewOf(board)), 16);
}

export function handicapOf(board: v128): f64 {
  return handicapFrom(<f64>load<i16>(inline.always(viewOf(board)) + 2 * HANDICAP_UNIT, 64) / UNIT);
}

function viewOf(board: v128): usize {
  const view = largeView(board);
  const entry = VIEWS + inline.always(slotOf(view, VIEW_BITS)) * VIEW_BYTES;
  if (v128.any_true(v128.xor(v128.load(entry), view))) fillView(entry, view);
  return entry;
}

function rowOf(feature: i32): usize {
  return network + load<i32>(FEATURES + (feature << 2)) * ROW_BYTES;
}

function fillView(entry: usize, view: v128): void {
  v128.store(entry, view);
  v128.store(entry, describeLarge(view, FEATURES), 16);
  for (let at = 0; at < ROW_BYTES; at += 16) {
    let sum = i16x8.splat(0);
    for (let feature = 0; feature < largeFeatures(); feature++) {
      sum = i16x8.add(sum, v128.load(rowOf(feature) + at));
    }
    v128.store(entry + at, sum, 64);
  }
}

function evaluate(board: v128): f64 {
  const entry = inline.always(viewOf(board));
  inline.always(describeSmall(board, v128.load(entry, 16), FEATURES));

  // Spelled out, so that the sums stay in registers.
  let sums0 = v128.load(entry, 64);
  let sums1 = v128.load(entry, 80);
  let sums2 = v128.load(entry, 96);
  let sums3 = v128.load(entry, 112);
  let sums4 = v128.load(entry, 128);
  let sums5 = v128.load(entry, 144);
  let sums6 = v128.load(entry, 160);
  let sums7 = v128.load(entry, 176);
  const rows = network;
  const first = FEATURES;
  for (let feature = first + (smallFeatures() << 2); feature > first; ) {
    feature -= 4;
    const row = rows + load<i32>(feature) * ROW_BYTES;
    sums0 = i16x8.add(sums0, v128.load(row));
    sums1 = i16x8.add(sums1, v128.load(row, 16));
    sums2 = i16x8.add(sums2, v128.load(row, 32));
    sums3 = i16x8.add(sums3, v128.load(row, 48));
    sums4 = i16x8.add(sums4, v128.load(row, 64));
    sums5 = i16x8.add(sums5, v128.load(row, 80));
    sums6 = i16x8.add(sums6, v128.load(row, 96));
    sums7 = i16x8.add(sums7, v128.load(row, 112));
  }
  const lanes = i32x4.add(
    inline.always(squaresOf32(sums0, sums1, sums2, sums3, signsRow)),
    inline.always(squaresOf32(sums4, sums5, sums6, sums7, signsRow + 64)),
  );
  return inline.always(logOddsOf(lanes, load<i16>(signsRow, ROW_BYTES)));
}
