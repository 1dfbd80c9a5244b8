import { pick } from '../seeds.ts';

// The solver stays in the first style that it finds, so every stage also starts in each of these:
// the styles that people play, and those that may be better than the solver's own.

/** Where the large tiles stand, from the largest down. Cells count row by row. */
export const STYLES: Readonly<Record<string, readonly (readonly number[])[]>> = {
  t: [
    [0, 1, 4, 5, 3, 7, 2, 6, 8],
    [0, 4, 1, 5, 3, 7, 2, 6, 8],
    [0, 1, 5, 4, 3, 7, 2, 6, 8],
    [0, 1, 4, 5, 7, 3, 2, 6, 8],
    [0, 1, 4, 3, 7, 5, 2, 6, 8],
    [0, 1, 4, 5, 3, 2, 7, 6, 8],
    [0, 1, 4, 5, 2, 3, 7, 6, 8],
  ],
  block: [
    [0, 1, 2, 4, 5, 6, 3, 7, 8],
    [0, 1, 4, 5, 2, 6, 3, 7, 8],
    [0, 1, 4, 2, 5, 6, 3, 7, 8],
  ],
  snake: [
    [0, 1, 2, 3, 7, 6, 5, 4, 8],
    [0, 1, 2, 3, 7, 6, 5, 4, 8],
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
  ],
};

/** A stage's large tiles in these places, with a few small tiles anywhere. */
export function startOf(stage: number, places: readonly number[], random: () => number): Uint8Array {
  const cells = new Uint8Array(16);
  let placed = 0;
  for (let bit = 31 - Math.clz32(stage); bit >= 0; bit--) {
    if ((stage >> bit) & 1) cells[places[placed++]] = bit + 8;
  }
  // Mostly they fill the gaps in the first two rows, as they do after a merge that was well played.
  const isPacked = random() < 0.7;
  for (let small = 3 + Math.floor(random() * 3); small > 0; small--) {
    const empty = [...cells.keys()].filter((cell) => cells[cell] === 0);
    cells[isPacked && empty[0] < 8 ? empty[0] : pick(empty, random)] = pick([1, 1, 2, 2, 3], random);
  }
  return cells;
}
