import { pick } from '../seeds.ts';

// The solver stays in the first style that it finds, so it is started in each of these: the formations
// that people play, and those that may be better.

/** Some ways for the large tiles to stand, from the largest down, and perhaps then a 128. Cells count row by row. */
export type Style = readonly (readonly number[])[];

export const STYLES = {
  t: [
    [0, 1, 4, 5, 3, 7, 2, 6],
    [0, 1, 4, 5, 3, 7, 2, 6],
    [0, 4, 1, 5, 3, 7, 2, 6],
    [0, 1, 4, 5, 7, 3, 2, 6],
    [0, 1, 4, 3, 7, 5, 2, 6],
  ],
  /** Before a twin of 1024: the 256 and the 128 stand below the ends of the T, which keeps its gap. */
  arch: [
    [0, 1, 4, 5, 3, 7, 2, 11, 8],
    [0, 1, 4, 5, 7, 3, 2, 11, 8],
    [0, 1, 4, 5, 3, 7, 2, 8, 11],
  ],
  block: [
    [0, 1, 2, 4, 5, 6, 3, 7],
    [0, 1, 4, 5, 2, 6, 3, 7],
    [0, 1, 4, 2, 5, 6, 3, 7],
  ],
  snake: [
    [0, 1, 2, 3, 7, 6, 5, 4],
    [0, 1, 2, 3, 7, 6, 5, 4],
    [0, 1, 2, 3, 7, 6, 4, 5],
    [0, 1, 2, 3, 4, 5, 6, 7],
  ],
  /** The four largest in a square, and the next two beside it in the top row. */
  square: [
    [0, 1, 4, 5, 3, 2, 7, 6],
    [0, 1, 4, 5, 2, 3, 7, 6],
    [0, 1, 4, 5, 3, 2, 6, 7],
    [0, 1, 4, 5, 2, 3, 6, 7],
  ],
} satisfies Record<string, Style>;

function areNeighbours(one: number, other: number): boolean {
  return Math.abs((one >> 2) - (other >> 2)) + Math.abs((one & 3) - (other & 3)) === 1;
}

/**
 * A stage's large tiles in these places, with a few small tiles anywhere. `progress` is the sum of the
 * tiles from 16 to 128 that have been built toward the next 256, each beside the one before. From
 * 256 on, that tile has been made too, and stands anywhere.
 */
export function startOf(
  stage: number,
  places: readonly number[],
  random: () => number,
  progress = 0,
): Uint8Array {
  const cells = new Uint8Array(16);
  const large = [...places];
  let last = 0;
  for (let exponent = 31 - Math.clz32(stage) + 8; exponent > 0; exponent--) {
    if (!(((stage * 256 + (progress % 256)) >> exponent) & 1)) continue;
    const empty = [...cells.keys()].filter((cell) => cells[cell] === 0);
    const near = empty.filter((cell) => areNeighbours(cell, last) || (exponent === 7 && cell < 8));
    last =
      (exponent >= 8 || (exponent === 7 && places.length > 8) ? large.shift() : undefined) ??
      pick(near.length > 0 ? near : empty, random);
    cells[last] = exponent;
  }
  if (progress >= 256)
    cells[
      pick(
        [...cells.keys()].filter((cell) => cells[cell] === 0),
        random,
      )
    ] = 8;
  // Mostly they fill the gaps in the first two rows, as they do after a merge that was well played.
  const isPacked = random() < 0.7;
  for (let small = 3 + Math.floor(random() * 3); small > 0; small--) {
    const empty = [...cells.keys()].filter((cell) => cells[cell] === 0);
    cells[isPacked && empty[0] < 8 ? empty[0] : pick(empty, random)] = pick(
      [1, 1, 2, 2, 3],
      random,
    );
  }
  return cells;
}
