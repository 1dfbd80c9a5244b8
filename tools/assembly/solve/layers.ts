import { CELL_CODES, HALF_CELLS, HALVES } from '../../../packages/core-as/assembly/formation-cells';
import { reserve } from '../../../packages/core-as/assembly/memory';

// A layer holds every board whose free tiles have one sum. A board's place in it is an offset for
// its first half, plus the rank of its second among the halves with that one's sum.

const HALF_SUMS = HALF_CELLS * 128 + 1;
/** The sum of a half that holds a tile too large for this formation. */
const UNUSED = 1 << 20;

/** By half: its cells, its sum in 2s, and its rank. */
const CELLS = reserve(HALVES * 8);
const SUMS = reserve(HALVES * 4);
const RANKS = reserve(HALVES * 2);
/** The halves in order of sum, and where each sum's run begins. */
const BY_SUM = reserve(HALVES * 2);
const RUNS = reserve((HALF_SUMS + 1) * 4);

/** Three layers are in use at a time. Each has its offsets, and then its boards in a layout. */
const OFFSET_BYTES = (HALVES + 1) * 4;
const OFFSETS = reserve(3 * OFFSET_BYTES);

export function listHalves(target: i32): void {
  for (let half = 0; half < HALVES; half++) {
    let sum = 0;
    for (let lane = HALF_CELLS - 1, rest = half; lane >= 0; lane--, rest /= CELL_CODES) {
      const exponent = rest % CELL_CODES;
      store<u8>(CELLS + (half << 3) + lane, exponent);
      sum += exponent < target ? (1 << exponent) >> 1 : UNUSED;
    }
    store<i32>(SUMS + (half << 2), sum);
  }
  let listed = 0;
  for (let sum = 0; sum <= HALF_SUMS; sum++) {
    store<i32>(RUNS + (sum << 2), listed);
    for (let half = 0, rank = 0; half < HALVES; half++) {
      if (sumOf(half) !== sum) continue;
      store<u16>(RANKS + (half << 1), rank++);
      store<u16>(BY_SUM + (listed++ << 1), half);
    }
  }
}

/** Readies a layer's offsets, and gives its number of boards in each layout. */
export function openLayer(layer: i32): i32 {
  const offsets = offsetsOf(layer);
  let boards = 0;
  for (let first = 0; first < HALVES; first++) {
    store<i32>(offsets + (first << 2), boards);
    boards += secondsEnd(layer, first) - secondsStart(layer, first);
  }
  store<i32>(offsets + (HALVES << 2), boards);
  return boards;
}

function sumOf(half: i32): i32 {
  return load<i32>(SUMS + (half << 2));
}

function runOf(sum: i32): i32 {
  return load<i32>(RUNS + (min(max(sum, 0), HALF_SUMS) << 2));
}

/** The second halves that go with a first in a layer, as a range for `secondAt`. */
export function secondsStart(layer: i32, first: i32): i32 {
  return runOf(layer - sumOf(first));
}

export function secondsEnd(layer: i32, first: i32): i32 {
  return runOf(layer - sumOf(first) + 1);
}

export function secondAt(at: i32): i32 {
  return load<u16>(BY_SUM + (at << 1));
}

export function cellsOf(half: i32): u64 {
  return load<u64>(CELLS + (half << 3));
}

export function offsetsOf(layer: i32): usize {
  return OFFSETS + (layer % 3) * OFFSET_BYTES;
}

export function indexOf(offsets: usize, layout: i32, first: i32, second: i32): i32 {
  const layoutStart = layout * load<i32>(offsets, HALVES << 2);
  return layoutStart + load<i32>(offsets + (first << 2)) + load<u16>(RANKS + (second << 1));
}
