import { legalOn } from './legal';
import { reserve } from './memory';
import { pointsOfMerges } from './points';
import { ROOT } from './search';
import { BOARD_BYTES } from './shape';
import { slide } from './slide';

export const MOVED = reserve(BOARD_BYTES);

/** Bit `d` is set where direction `d` changes ROOT. */
export function legalMoves(): i32 {
  return legalOn(ROOT);
}

/** Slides ROOT into MOVED. Gives the points gained, or -1 if the move is blocked. */
export function play(direction: i32): f64 {
  return slide(ROOT, MOVED, direction) ? pointsOfMerges() : -1;
}
