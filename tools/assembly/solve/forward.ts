import { HALVES, keyOf } from '../../../packages/core-as/assembly/formation-cells';
import { reserve } from '../../../packages/core-as/assembly/memory';
import { emptyCells, LANE_STEPS } from './backward';
import { boardOf, FAILED, fourRate, indexAfter, layouts } from './formation';
import { offsetsOf, secondAt, secondsEnd, secondsStart } from './layers';

// Probability flows from the lowest sum up, mostly along the best moves, to find the boards that
// play reaches. A layer's flows are a float for each board, as a move left it.

const MAX_REACHED = 1 << 22;
/** What `listReached` found: for each board its key, its value, its flow and its two halves. */
export const REACHED = reserve(MAX_REACHED * 16);
const MOVES = reserve(4 * 4);

let reached = 0;

/** Lists a layer's boards that have at least this flow, in order of key, and empties its flows. */
export function listReached(layer: i32, values: usize, flows: usize, leastFlow: f32): i32 {
  reached = 0;
  let index = 0;
  for (let layout = 0; layout < layouts; layout++) {
    for (let first = 0; first < HALVES; first++) {
      const end = secondsEnd(layer, first);
      for (let at = secondsStart(layer, first); at < end; at++, index++) {
        const flow = load<f32>(flows + (index << 2));
        if (flow < leastFlow || reached === MAX_REACHED) continue;
        const entry = REACHED + (reached++ << 4);
        store<i32>(entry, keyOf(layout, first, secondAt(at)));
        store<u16>(entry, load<u16>(values + (index << 1)), 4);
        store<u16>(entry, layout, 6);
        store<f32>(entry, flow, 8);
        store<u16>(entry, first, 12);
        store<u16>(entry, secondAt(at), 14);
      }
    }
  }
  memory.fill(flows, 0, index << 2);
  return reached;
}

/**
 * Passes a share of the listed boards' flow on, through a new tile of this exponent and the move
 * after it. `slip` is the share that goes to each move other than the best.
 */
export function flowOn(layer: i32, exponent: i32, values: usize, flows: usize, slip: f32): void {
  const offsets = offsetsOf(layer + exponent);
  const share = exponent === 2 ? fourRate : 1 - fourRate;
  for (let entry = REACHED; entry < REACHED + (reached << 4); entry += 16) {
    const layout = <i32>load<u16>(entry, 6);
    const first = <i32>load<u16>(entry, 12);
    const second = <i32>load<u16>(entry, 14);
    const empty = emptyCells(first, second);
    const flow = (load<f32>(entry, 8) * share) / <f32>popcnt(empty);
    for (let lanes = empty; lanes; lanes &= lanes - 1) {
      const step = load<i32>(LANE_STEPS + ((ctz(lanes) & 7) << 2)) * exponent;
      const toFirst = ctz(lanes) < 8 ? step : 0;
      const board = boardOf(layout, first + toFirst, second + step - toFirst);
      flowThroughMoves(board, offsets, values, flows, flow, slip);
    }
  }
}

function flowThroughMoves(
  board: v128,
  offsets: usize,
  values: usize,
  flows: usize,
  flow: f32,
  slip: f32,
): void {
  let best = 0;
  let bestValue = FAILED;
  for (let direction = 0; direction < 4; direction++) {
    const index = indexAfter(board, direction, offsets);
    const value = <i32>load<u16>(values + (index << 1));
    store<i32>(MOVES + (direction << 2), index);
    if (value < bestValue) {
      bestValue = value;
      best = direction;
    }
  }
  if (bestValue === FAILED) return;
  let left = flow;
  for (let turn = 1; turn <= 4; turn++) {
    const index = load<i32>(MOVES + (((best + turn) & 3) << 2));
    if (index < 0) continue;
    const passed = turn === 4 ? left : flow * slip;
    left -= passed;
    store<f32>(flows + (index << 2), load<f32>(flows + (index << 2)) + passed);
  }
}
