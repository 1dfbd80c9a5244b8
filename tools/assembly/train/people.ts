import { reserve } from '../../../packages/core-as/assembly/memory';
import { randomBelow } from '../random';

// Boards from scripted players' games, which self-play would never reach. `src/train/people.ts`
// plays those games.

export const PEOPLES_BYTES = 16 << 20;
/** Their number, and from byte 16 the boards. */
export const PEOPLES_BOARDS = reserve(16 + PEOPLES_BYTES);

export function personsBoardAt(boardBytes: i32): usize {
  return PEOPLES_BOARDS + 16 + randomBelow(load<i32>(PEOPLES_BOARDS)) * boardBytes;
}
