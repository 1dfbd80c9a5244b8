import { stageParity } from '../../../packages/core-as/assembly/late';
import { slide4x4 } from '../../../packages/core-as/assembly/slide-4x4';
import { differ, emptyCells, fourRate, put, worthOf } from '../boards';
import { oneIn, randomBelow } from '../random';
import { addLesson } from './lessons';
import { isStaged, mostPoints } from './recipe';
import { dangerOf, isExact, seenFrom } from './teacher';

// What the network makes of the moves from a board, and of the tiles after a move.

/** The tables play where they have a board, so a few of their values are enough to learn from. */
const TAUGHT_ONE_IN = 8;

/** What `leastDanger` last found: the board after the best move, or the same if there is none. */
export let bestBoard = i8x16.splat(0);

export function gainOf(board: v128, moved: v128): f32 {
  return mostPoints === 0 ? 0 : <f32>(worthOf(moved) - worthOf(board)) / mostPoints;
}

/** The danger after the best move, less its gain. It is 1 where no move is left. */
export function leastDanger(board: v128, stage: i32, teaches: bool): f32 {
  let least: f32 = 1;
  bestBoard = board;
  for (let direction = 0; direction < 4; direction++) {
    const moved = inline.always(slide4x4(board, direction));
    if (!differ(moved, board)) continue;
    const next = isStaged ? stage + ((stageParity(moved) ^ stage) & 1) : stage;
    const own = dangerOf(moved, next);
    if (teaches && isExact && oneIn(TAUGHT_ONE_IN)) addLesson(moved, own);
    const danger = seenFrom(stage, next, own) - gainOf(board, moved);
    if (danger < least || !differ(bestBoard, board)) {
      least = danger;
      bestBoard = moved;
    }
  }
  return least;
}

/** The danger after the best answer to a new tile, over all that can land. It has no luck in it. */
export function meanOverTiles(moved: v128, stage: i32): f32 {
  const empty = emptyCells(moved);
  const count = popcnt(empty);
  // A large board's rare 4s are tried in every fourth cell, and count for those left out.
  const fourTries = isStaged ? (count + 3) >> 2 : count;
  let twos: f32 = 0;
  let fours: f32 = 0;
  for (let cells = empty, due = randomBelow(count); cells; cells &= cells - 1) {
    twos += leastDanger(put(moved, ctz(cells), 1), stage, false);
    due += fourTries;
    if (due < count) continue;
    due -= count;
    fours += leastDanger(put(moved, ctz(cells), 2), stage, false);
  }
  return ((1 - fourRate) * twos) / <f32>count + (fourRate * fours) / <f32>fourTries;
}
