import { reserve } from './memory';
import { ROOT } from './search';
import { BOARD_BYTES, boardBytes } from './shape';
import { slide } from './slide';

const EXPONENTS = 64;
const LOST_TILES = reserve(EXPONENTS * 4);

export const MOVED = reserve(BOARD_BYTES);

/** Bit `d` is set where direction `d` changes ROOT. */
export function legalMoves(): i32 {
  let legal = 0;
  for (let direction = 0; direction < 4; direction++) {
    legal |= (<i32>slide(ROOT, MOVED, direction)) << direction;
  }
  return legal;
}

/** Slides ROOT into MOVED. Gives the points gained, or -1 if the move is blocked. */
export function play(direction: i32): f64 {
  if (!slide(ROOT, MOVED, direction)) return -1;

  // The search needs no score, so `slide` keeps none: merges show in the counts of each tile.
  let largest = 0;
  for (let at = 0; at < boardBytes; at++) {
    const before: i32 = load<u8>(ROOT + at);
    const after: i32 = load<u8>(MOVED + at);
    if (before === after) continue;
    store<i32>(LOST_TILES + (before << 2), load<i32>(LOST_TILES + (before << 2)) + 1);
    store<i32>(LOST_TILES + (after << 2), load<i32>(LOST_TILES + (after << 2)) - 1);
    largest = max(largest, max(before, after));
  }
  let gained: f64 = 0;
  let merges = 0;
  for (let exponent = 1; exponent <= largest; exponent++) {
    merges = (load<i32>(LOST_TILES + (exponent << 2)) + merges) >> 1;
    gained += <f64>((<u64>merges) << (exponent + 1));
    store<i32>(LOST_TILES + (exponent << 2), 0);
  }
  return gained;
}
