import { reserve } from '../../../packages/core-as/assembly/memory';

// The free cells are split into two halves, and each half is a number with its cells as digits. A
// layer holds every board whose free tiles have one sum. A board's place in it is an offset for its
// first half, plus the rank of its second among the halves with that one's sum.

/** Six cells, with tiles up to 512. */
const MAX_HALVES = 1_000_000;
const HALF_SUMS = 6 * 256 + 1;

/** By half: its cells, which end at the last of eight lanes, its sum in 2s, and its rank. */
const CELLS = reserve(MAX_HALVES * 8);
const SUMS = reserve(MAX_HALVES * 4);
const RANKS = reserve(MAX_HALVES * 2);
/** The second halves in order of sum, and where each sum's run begins. */
const BY_SUM = reserve(MAX_HALVES * 4);
const RUNS = reserve((HALF_SUMS + 1) * 4);
/** By lane: what a 2 there adds to its half. */
export const LANE_STEPS = reserve(8 * 4);

/** Three layers are in use at a time. Each has its boards in a layout, and then its offsets. */
const OFFSET_BYTES = (MAX_HALVES + 1) * 4;
const OFFSETS = reserve(3 * OFFSET_BYTES);

export let base = 0;
/** How many there are of each half. */
export let firsts = 0;
export let seconds = 0;
/** A bit for each lane that is a free cell, with the second half's from bit 8. */
let freeLanes = 0;

export function listHalves(digits: i32, firstCells: i32, secondCells: i32): void {
  base = digits;
  for (let lane = 7, step = 1; lane >= 0; lane--, step *= base) {
    store<i32>(LANE_STEPS + (lane << 2), step);
  }
  firsts = load<i32>(LANE_STEPS + ((7 - firstCells) << 2));
  seconds = load<i32>(LANE_STEPS + ((7 - secondCells) << 2));
  freeLanes = ((0xff00 >> firstCells) & 0xff) | ((0xff0000 >> secondCells) & 0xff00);
  for (let half = 0; half < firsts; half++) {
    let sum = 0;
    for (let lane = 7, rest = half; rest > 0; lane--, rest /= base) {
      store<u8>(CELLS + (half << 3) + lane, rest % base);
      sum += (1 << (rest % base)) >> 1;
    }
    store<i32>(SUMS + (half << 2), sum);
  }
  let listed = 0;
  for (let sum = 0; sum <= HALF_SUMS; sum++) {
    store<i32>(RUNS + (sum << 2), listed);
    for (let half = 0, rank = 0; half < seconds; half++) {
      if (sumOf(half) !== sum) continue;
      store<u16>(RANKS + (half << 1), rank++);
      store<i32>(BY_SUM + (listed++ << 2), half);
    }
  }
}

/** Readies a layer's offsets, and gives its number of boards in each layout. */
export function openLayer(layer: i32): i32 {
  const offsets = offsetsOf(layer);
  let boards = 0;
  for (let first = 0; first < firsts; first++) {
    store<i32>(offsets + (first << 2), boards, 4);
    boards += secondsEnd(layer, first) - secondsStart(layer, first);
  }
  store<i32>(offsets, boards);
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
  return load<i32>(BY_SUM + (at << 2));
}

export function cellsOf(first: i32, second: i32): v128 {
  return v128.load64_lane(CELLS + (second << 3), v128.load64_zero(CELLS + (first << 3)), 1);
}

/** The inverse of `cellsOf`, in lanes 0 and 2. */
export function halvesOf(cells: v128): v128 {
  const highs = i16x8.mul(v128.and(cells, i16x8.splat(255)), i16x8.splat(<i16>base));
  const square = <i64>(base * base);
  const weights = i64x2.splat(((square * square) << 16) | (square << 32) | (1 << 48));
  const parts = i32x4.dot_i16x8_s(i16x8.add(highs, i16x8.shr_u(cells, 8)), weights);
  return i32x4.add(parts, i64x2.shr_u(parts, 32));
}

/** A bit for each lane that is an empty cell. */
export function emptyCells(first: i32, second: i32): i32 {
  return i8x16.bitmask(i8x16.eq(inline.always(cellsOf(first, second)), i8x16.splat(0))) & freeLanes;
}

export function offsetsOf(layer: i32): usize {
  return OFFSETS + (layer % 3) * OFFSET_BYTES;
}

export function indexOf(offsets: usize, layout: i32, first: i32, second: i32): i32 {
  const layoutStart = layout * load<i32>(offsets);
  return layoutStart + load<i32>(offsets + (first << 2), 4) + load<u16>(RANKS + (second << 1));
}
