import { faceValue } from '../../board/grid.ts';
import { cells, DOWN, LEFT, MOVED, RIGHT, ROOT, shape, UP } from './shape.ts';
import { slide } from './slide.ts';

/** Bit `d` is set where direction `d` changes ROOT: a tile has a gap, or its equal, on that side. */
export function legalMoves(): number {
  const { rows, cols, stride } = shape;
  let legal = 0;
  for (let y = 0; y < rows && legal !== 15; y++) {
    for (let x = 0, at = ROOT + y * stride; x < cols; x++, at++) {
      if (x > 0) legal |= movesOfPair(cells[at - 1], cells[at], LEFT, RIGHT);
      if (y > 0) legal |= movesOfPair(cells[at - stride], cells[at], UP, DOWN);
    }
  }
  return legal;
}

function movesOfPair(first: number, second: number, backward: number, forward: number): number {
  const movesBack = isSet(second) & ~(isSet(first) & isSet(first ^ second));
  const movesOn = isSet(first) & ~(isSet(second) & isSet(first ^ second));
  return (movesBack << backward) | (movesOn << forward);
}

/** 1 for any byte but 0. A comparison would be a branch, which a processor often guesses wrongly. */
function isSet(byte: number): number {
  return (byte + 255) >> 8;
}

/** Slides ROOT into MOVED. Gives the points gained, or -1 if the move is blocked. */
export function play(direction: number): number {
  return slide(ROOT, MOVED, direction) ? pointsOfMove(direction) : -1;
}

/** The search needs no score, so `slide` keeps none. A line scores the same either way along it. */
function pointsOfMove(direction: number): number {
  const { rows, cols, stride } = shape;
  const alongRows = direction === LEFT || direction === RIGHT;
  const step = alongRows ? 1 : stride;
  let points = 0;
  for (let line = 0; line < (alongRows ? rows : cols); line++) {
    let at = ROOT + line * (alongRows ? stride : 1);
    let mergeable = 0;
    for (let left = alongRows ? cols : rows; left > 0; left--, at += step) {
      const tile = cells[at];
      const merges = isSet(tile) & ~isSet(tile ^ mergeable);
      points += merges * faceValue(tile + 1);
      // A gap keeps the tile before it, and a tile that has merged leaves none.
      mergeable = (mergeable & (isSet(tile) - 1)) | (tile & (merges - 1));
    }
  }
  return points;
}
