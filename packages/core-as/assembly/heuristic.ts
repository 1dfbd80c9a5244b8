import { reserve } from './memory';
import { cols, rows, stride } from './shape';

/** By exponent: how heavy a tile is. 0 for an empty cell, and strictly rising. */
export const TILE_WEIGHTS = reserve(64 * 4);
/** The weights of the first row, then of the row above the current one. */
const FIRST_ROW = reserve(48);
const ROW_ABOVE = reserve(48);

let perTile: f64 = 0;
let perWeight: f64 = 0;
let perSlope: f64 = 0;
let perPair: f64 = 0;

export function setHeuristic(tile: f64, weight: f64, slope: f64, pair: f64): void {
  perTile = tile;
  perWeight = weight;
  perSlope = slope;
  perPair = pair;
}

function weightAt(cell: usize): usize {
  return TILE_WEIGHTS + ((<usize>load<u8>(cell)) << 2);
}

function total(lanes: v128): f64 {
  const halves = i32x4.add(lanes, i64x2.shuffle(lanes, lanes, 1, 0));
  return <f64>(<u32>i32x4.extract_lane(halves, 0)) + <f64>(<u32>i32x4.extract_lane(halves, 1));
}

/**
 * How untidy a board is, 0 or more. The steps between neighbours along a line add up to its slope
 * from end to end only if it never turns, so their excess measures how far it is from sorted.
 */
export function heuristicScore(board: usize): f64 {
  const zero = i32x4.splat(0);
  let weights = zero;
  let steps = zero;
  // Comparisons give -1, so these two count down.
  let tiles = zero;
  let pairs = zero;
  let stepsOffTheEdge: f64 = 0;
  let slopes: f64 = 0;

  for (let y = 0; y < rows; y++) {
    const row = board + y * stride;
    let before = zero;
    for (let x = 0; x < cols; x += 4) {
      let here = v128.load32_zero(weightAt(row + x));
      here = v128.load32_lane(weightAt(row + x + 1), here, 1);
      here = v128.load32_lane(weightAt(row + x + 2), here, 2);
      here = v128.load32_lane(weightAt(row + x + 3), here, 3);
      const filled = i32x4.gt_s(here, zero);
      const left = i32x4.shuffle(before, here, 3, 4, 5, 6);
      weights = i32x4.add(weights, here);
      tiles = i32x4.add(tiles, filled);
      steps = i32x4.add(steps, i32x4.abs(i32x4.sub(here, left)));
      pairs = i32x4.add(pairs, v128.and(filled, i32x4.eq(here, left)));
      if (y === 0) {
        v128.store(FIRST_ROW + (x << 2), here);
      } else {
        const above = v128.load(ROW_ABOVE + (x << 2));
        steps = i32x4.add(steps, i32x4.abs(i32x4.sub(here, above)));
        pairs = i32x4.add(pairs, v128.and(filled, i32x4.eq(here, above)));
      }
      v128.store(ROW_ABOVE + (x << 2), here);
      before = here;
    }
    const first = load<i32>(weightAt(row));
    const last = load<i32>(weightAt(row + cols - 1));
    stepsOffTheEdge += <f64>(cols & 3 ? first + last : first);
    slopes += <f64>abs(first - last);
  }

  let drops = zero;
  for (let at = 0; at < cols << 2; at += 16) {
    const drop = i32x4.sub(v128.load(FIRST_ROW + at), v128.load(ROW_ABOVE + at));
    drops = i32x4.add(drops, i32x4.abs(drop));
  }
  const score =
    total(steps) -
    stepsOffTheEdge -
    perSlope * (slopes + total(drops)) +
    perWeight * total(weights) +
    perTile * total(i32x4.neg(tiles)) -
    perPair * total(i32x4.neg(pairs));
  return max(score, 0);
}
