import { reserve } from '../../../packages/core-as/assembly/memory';
import { boardOf, FAILED, fourRate, indexAfter, layouts, valueAt } from './formation';
import {
  base,
  emptyCells,
  firsts,
  LANE_STEPS,
  offsetsOf,
  secondAt,
  seconds,
  secondsEnd,
  secondsStart,
} from './layers';

// Probability flows from the lowest sum up, mostly along the best moves, to find the boards that
// play reaches. A layer's flows are a float for each board, as a move left it.

const MAX_REACHED = 1 << 22;
const ENTRY_BYTES = 20;
/** What `listReached` found: for each board its key, its value and layout, its flow and its halves. */
export const REACHED = reserve(MAX_REACHED * ENTRY_BYTES);
const MOVES = reserve(4 * 4);

let reached = 0;

/** Lists a layer's boards that have at least this flow, in order of key, and empties its flows. */
export function listReached(layer: i32, values: usize, flows: usize, leastFlow: f32): i32 {
  reached = 0;
  let index = 0;
  for (let layout = 0; layout < layouts; layout++) {
    for (let first = 0; first < firsts; first++) {
      const end = secondsEnd(layer, first);
      for (let at = secondsStart(layer, first); at < end; at++, index++) {
        const flow = load<f32>(flows + (index << 2));
        if (flow < leastFlow || reached === MAX_REACHED) continue;
        const entry = REACHED + reached++ * ENTRY_BYTES;
        store<i32>(entry, first * (seconds / base) + secondAt(at) / base);
        store<u16>(entry, load<u16>(values + (index << 1)), 4);
        store<u16>(entry, layout, 6);
        store<f32>(entry, flow, 8);
        store<i32>(entry, first, 12);
        store<i32>(entry, secondAt(at), 16);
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
  for (let entry = REACHED; entry < REACHED + reached * ENTRY_BYTES; entry += ENTRY_BYTES) {
    const layout = <i32>load<u16>(entry, 6);
    const first = load<i32>(entry, 12);
    const second = load<i32>(entry, 16);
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
    const value = valueAt(values, index);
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
