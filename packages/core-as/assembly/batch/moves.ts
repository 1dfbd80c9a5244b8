import { canEnter } from '../lanes';
import { addToWords, CELLS, cellCount, cols, LANES, LEGAL } from './block';
import { slideGames } from './slide';
import { spawn } from './spawn';

/** The bit of each action's direction, or 0 for what is no action. */
export function bitsOf(indexes: v128): v128 {
  return i8x16.swizzle(i32x4(0x08040201, 0, 0, 0), indexes);
}

/** Plays a direction in each game, and adds to the games' points and counts of moves. */
export function move(block: usize, directions: v128, points: usize, counts: usize): void {
  const isLegal = i8x16.ne(v128.and(directions, v128.load(block, LEGAL)), i8x16.splat(0));
  slideGames(block + CELLS, directions, points);
  spawn(block, isLegal);
  findLegal(block);
  inline.always(addToWords(counts, i8x16.neg(isLegal)));
}

/** Sets and gives the block's legal moves. */
export function findLegal(block: usize): v128 {
  const cells = block + CELLS;
  const rowBytes = cols * LANES;
  const end = cells + cellCount * LANES;
  let up = i8x16.splat(0);
  let right = up;
  let down = up;
  let left = up;
  for (let at = cells + rowBytes; at < end; at += LANES) {
    const lower = v128.load(at);
    const upper = v128.load(at - rowBytes);
    up = v128.or(up, inline.always(canEnter(lower, upper)));
    down = v128.or(down, inline.always(canEnter(upper, lower)));
  }
  for (let row = cells; row < end; row += rowBytes) {
    let before = v128.load(row);
    for (let at = row + LANES; at < row + rowBytes; at += LANES) {
      const after = v128.load(at);
      left = v128.or(left, inline.always(canEnter(after, before)));
      right = v128.or(right, inline.always(canEnter(before, after)));
      before = after;
    }
  }
  // A mask is -1 where it holds, so this builds up the negative of the directions' bits.
  let bits = i8x16.add(i8x16.add(left, left), down);
  bits = i8x16.add(i8x16.add(bits, bits), right);
  const legal = i8x16.neg(i8x16.add(i8x16.add(bits, bits), up));
  v128.store(block, legal, LEGAL);
  return legal;
}
