import { faceValue } from '../../board/grid.ts';
import { cells, MOVED, ROOT, shape } from './shape.ts';
import { slide } from './slide.ts';

const LOST_TILES = new Int32Array(64);

/** Bit `d` is set where direction `d` changes ROOT. */
export function legalMoves(): number {
  let legal = 0;
  for (let direction = 0; direction < 4; direction++) {
    if (slide(ROOT, MOVED, direction)) legal |= 1 << direction;
  }
  return legal;
}

/** Slides ROOT into MOVED. Gives the points gained, or -1 if the move is blocked. */
export function play(direction: number): number {
  if (!slide(ROOT, MOVED, direction)) return -1;

  // The search needs no score, so `slide` keeps none: merges show in the counts of each tile.
  let largest = 0;
  for (let at = 0; at < shape.boardBytes; at++) {
    const before = cells[ROOT + at];
    const after = cells[MOVED + at];
    if (before === after) continue;
    LOST_TILES[before]++;
    LOST_TILES[after]--;
    largest = Math.max(largest, before, after);
  }
  let gained = 0;
  let merges = 0;
  for (let exponent = 1; exponent <= largest; exponent++) {
    merges = (LOST_TILES[exponent] + merges) >> 1;
    gained += merges * faceValue(exponent + 1);
    LOST_TILES[exponent] = 0;
  }
  return gained;
}
