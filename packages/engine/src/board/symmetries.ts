import type { Size } from './types.ts';

/** A shuffle index that gives an empty cell. */
export const NOWHERE = 0x80;

/**
 * The shuffles that lay a board of up to 4×4, four cells to a row, onto a shape: its four mirror
 * images, those of its transpose, or all eight for a square. Each gives a board's cell by lane.
 */
export function symmetries(shape: Size, board: Size = shape): number[][] {
  const transposes = [false, true].filter(
    (swap) => (swap ? board.cols : board.rows) === shape.rows,
  );
  return transposes.flatMap((swap) =>
    [0, 1, 2, 3].map((flips) =>
      Array.from({ length: 16 }, (_, lane) => {
        if (lane >> 2 >= shape.rows || (lane & 3) >= shape.cols) return NOWHERE;
        const [y, x] = swap ? [lane & 3, lane >> 2] : [lane >> 2, lane & 3];
        return (flips & 2 ? board.rows - 1 - y : y) * 4 + (flips & 1 ? board.cols - 1 - x : x);
      }),
    ),
  );
}
