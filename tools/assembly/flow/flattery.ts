import { reserve } from '../../../packages/core-as/assembly/memory';

// The best of several noisy guesses is too high, and over hundreds of moves that adds up to many
// points. The sampled boards show by how much: each was chosen by its guess, and then solved. The
// guesses of the boards that were left out are corrected by as much.

/** Guesses are grouped by how far they fall short of their layer's best, in half doublings. */
const GROUPS = 40;
/** A layer: its best guess, and for each group the sum of guesses, that of values, and their ratio. */
const GUESSED = 16;
const SOLVED = 24;
const RATIO = 32;
const GROUP_BYTES = 24;
const LAYER_BYTES = 1024;
const LAYERS = reserve(3 * LAYER_BYTES);
/** Each layer begins with this share of the evidence of the one above it. */
const CARRIED = 0.6;
/** So many boards' worth of evidence says that the guesses are right. */
const PRIOR_BOARDS = 10;

function entryOf(layer: i32): usize {
  return LAYERS + (layer % 3) * LAYER_BYTES;
}

function groupOf(entry: usize, guess: f32): usize {
  const shortfall = max<f32>(1 - guess * load<f32>(entry), 0);
  const halfDoublings = (reinterpret<i32>(<f32>1) - reinterpret<i32>(shortfall)) >> 22;
  return entry + min(halfDoublings, GROUPS - 1) * GROUP_BYTES;
}

let mostRatio: f64 = 1;

/** A `ratio` above 1 lets guesses be raised too, which teaches a new style far sooner, and flatters. */
export function forgetFlattery(ratio: f64): void {
  mostRatio = ratio;
  memory.fill(LAYERS, 0, 3 * LAYER_BYTES);
  for (let layer = 0; layer < 3; layer++) settleFlattery(layer);
}

export function beginFlattery(layer: i32, bestGuess: f32): void {
  store<f32>(entryOf(layer), <f32>1 / (bestGuess + <f32>1e-30));
  for (let at = 0; at < GROUPS * GROUP_BYTES; at += GROUP_BYTES) {
    const above = entryOf(layer + 1) + at;
    store<f64>(entryOf(layer) + at, CARRIED * load<f64>(above, GUESSED), GUESSED);
    store<f64>(entryOf(layer) + at, CARRIED * load<f64>(above, SOLVED), SOLVED);
  }
}

export function noteSample(layer: i32, guess: f32, value: f32): void {
  const entry = entryOf(layer);
  const group = groupOf(entry, guess);
  store<f64>(group, load<f64>(group, GUESSED) + <f64>guess * load<f32>(entry), GUESSED);
  store<f64>(group, load<f64>(group, SOLVED) + <f64>value * load<f32>(entry), SOLVED);
}

export function settleFlattery(layer: i32): void {
  for (let at = 0; at < GROUPS * GROUP_BYTES; at += GROUP_BYTES) {
    const group = entryOf(layer) + at;
    const ratio = (load<f64>(group, SOLVED) + PRIOR_BOARDS) / (load<f64>(group, GUESSED) + PRIOR_BOARDS);
    store<f32>(group, <f32>(mostRatio === 1 ? 1 : min(ratio, mostRatio)), RATIO);
  }
}

export function corrected(layer: i32, guess: f32): f32 {
  return guess * load<f32>(inline.always(groupOf(inline.always(entryOf(layer)), guess)), RATIO);
}
