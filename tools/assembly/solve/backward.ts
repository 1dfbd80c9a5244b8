import { boardOf, fourRate, indexAfter, layouts, valueAt } from './formation';
import {
  emptyCells,
  firsts,
  indexOf,
  LANE_STEPS,
  offsetsOf,
  secondAt,
  secondsEnd,
  secondsStart,
} from './layers';

// Layers are solved from the highest sum down. Each board is valued twice: as a move left it,
// with a tile to come, and with the player to move.

function failure(values: usize, index: i32): f32 {
  const root = <f32>load<u16>(values + (index << 1));
  return root * root;
}

/** Values a layer's boards as a move left them, from the next two layers' with the player to move. */
export function rateTiles(layer: i32, afterTwo: usize, afterFour: usize, values: usize): void {
  const twoOffsets = offsetsOf(layer + 1);
  const fourOffsets = offsetsOf(layer + 2);
  for (let layout = 0; layout < layouts; layout++) {
    for (let first = 0; first < firsts; first++) {
      const end = secondsEnd(layer, first);
      for (let at = secondsStart(layer, first); at < end; at++, values += 2) {
        const second = inline.always(secondAt(at));
        const empty = inline.always(emptyCells(first, second));
        let twos: f32 = 0;
        let fours: f32 = 0;
        for (let lanes = empty; lanes; lanes &= lanes - 1) {
          const step = load<i32>(LANE_STEPS + ((ctz(lanes) & 7) << 2));
          const a = select(step, 0, ctz(lanes) < 8);
          const b = step - a;
          const two = inline.always(indexOf(twoOffsets, layout, first + a, second + b));
          const four = inline.always(indexOf(fourOffsets, layout, first + 2 * a, second + 2 * b));
          twos += inline.always(failure(afterTwo, two));
          fours += inline.always(failure(afterFour, four));
        }
        // No move leaves a full board, so its value is never read.
        const mean = (twos * (1 - fourRate) + fours * fourRate) / <f32>max(popcnt(empty), 1);
        store<u16>(values, <i32>(sqrt(mean) + 0.5));
      }
    }
  }
}

/** Values a layer's boards with the player to move, from the same layer's as a move left them. */
export function rateMoves(layer: i32, moved: usize, values: usize): void {
  const offsets = offsetsOf(layer);
  for (let layout = 0; layout < layouts; layout++) {
    for (let first = 0; first < firsts; first++) {
      const end = secondsEnd(layer, first);
      for (let at = secondsStart(layer, first); at < end; at++, values += 2) {
        const board = inline.always(boardOf(layout, first, secondAt(at)));
        const up = valueAt(moved, inline.always(indexAfter(board, 0, offsets)));
        const right = valueAt(moved, inline.always(indexAfter(board, 1, offsets)));
        const down = valueAt(moved, inline.always(indexAfter(board, 2, offsets)));
        const left = valueAt(moved, inline.always(indexAfter(board, 3, offsets)));
        store<u16>(values, min(min(up, right), min(down, left)));
      }
    }
  }
}
