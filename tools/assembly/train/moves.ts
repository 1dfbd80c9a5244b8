import { slide4x4 } from '../../../packages/core-as/assembly/slide-4x4';
import { differ, emptyCells, fourRate, put, worthOf } from '../boards';
import { estimate } from './model';
import { mostPoints } from './recipe';

// What the network makes of the moves from a board, and of the tiles after a move.

/** What `leastDanger` last found: the board after the best move, or the same if there is none. */
export let bestBoard = i8x16.splat(0);

export function gainOf(board: v128, moved: v128): f32 {
  return mostPoints === 0 ? 0 : <f32>(worthOf(moved) - worthOf(board)) / mostPoints;
}

/** The danger after the best move, less its gain. It is 1 where no move is left. */
export function leastDanger(board: v128): f32 {
  let least: f32 = 1;
  bestBoard = board;
  for (let direction = 0; direction < 4; direction++) {
    const moved = inline.always(slide4x4(board, direction));
    if (!differ(moved, board)) continue;
    const danger = estimate(moved) - gainOf(board, moved);
    if (danger < least || !differ(bestBoard, board)) {
      least = danger;
      bestBoard = moved;
    }
  }
  return least;
}

/** The danger after the best answer to a new tile, over all that can land. It has no luck in it. */
export function meanOverTiles(moved: v128): f32 {
  const empty = emptyCells(moved);
  let twos: f32 = 0;
  let fours: f32 = 0;
  for (let cells = empty; cells; cells &= cells - 1) {
    twos += leastDanger(put(moved, ctz(cells), 1));
    fours += leastDanger(put(moved, ctz(cells), 2));
  }
  return ((1 - fourRate) * twos + fourRate * fours) / <f32>popcnt(empty);
}
