// A formation locks six large tiles, A to F, and builds a twin for F, the smallest, in the other
// ten cells. A layout is one place where the six may stand, and the first is their home.

export const PLAIN_BLOCK: readonly string[] = ['ABC./DEF./..../....'];

/** The block whose last column may drop and come back. */
export const LOOSE_BLOCK: readonly string[] = [
  ...PLAIN_BLOCK,
  'AB../DEC./..F./....',
  'AB../DE../..C./..F.',
];

/** The cells beside F at home: the twin counts as built in either. */
export const BUILT_CELLS: readonly number[] = [7, 10];

/** The board's cell for each lane of `formation-cells.ts`: five free cells, three locked, twice. */
export function lanesOf(layout: string): number[] {
  const cells = [...layout.replaceAll('/', '')];
  const free = cells.flatMap((mark, cell) => (mark === '.' ? [cell] : []));
  const locked = [...'ABCDEF'].map((mark) => cells.indexOf(mark));
  return [...free.slice(0, 5), ...locked.slice(0, 3), ...free.slice(5), ...locked.slice(3)];
}

export function lockedLanes(lanes: readonly number[]): number[] {
  return [...lanes.slice(5, 8), ...lanes.slice(13)];
}
