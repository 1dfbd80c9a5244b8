import { reserve } from '../../../packages/core-as/assembly/memory';
import { oneIn, randomBelow } from '../random';
import { mostStart } from './recipe';
import { chainIn, opening, tidyCells } from './starts';

// Boards from scripted players' games, which self-play would never reach. `src/train/people.ts`
// plays those games.

export const MAX_PEOPLES_BOARDS = 1 << 20;
/** Their number, and from byte 16 the boards. */
export const PEOPLES_BOARDS = reserve(16 + MAX_PEOPLES_BOARDS * 16);

/** Writes the first board of a player's game to an address. */
export function dealToPerson(address: usize): void {
  const largest = 5 + randomBelow(max(mostStart - 4, 1));
  v128.store(address, oneIn(2) ? opening() : chainIn(tidyCells(), largest, 3 + randomBelow(3)));
}

export function personsBoard(): v128 {
  return v128.load(PEOPLES_BOARDS + (randomBelow(load<i32>(PEOPLES_BOARDS)) << 4), 16);
}
