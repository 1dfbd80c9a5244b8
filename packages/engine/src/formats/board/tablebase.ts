// 2048EndgameTablebase writes a position as a code in which `f` is any large tile.
import { faceValue, toBoard } from '../../board/grid.ts';
import { symmetries } from '../../board/symmetries.ts';
import type { Board } from '../../board/types.ts';
import type { Assume } from '../recording.ts';

const CODE = /^(?=(?:.*f){4})[\da-f]{16}$/i;
const ANY_LARGE = 15;
/** 256, the smallest twin that its players study. */
const LEAST_LARGE = 8;
/** The orders in which large tiles fall from a corner: in a block, and in a snake. */
const PATHS = [
  [0, 1, 2, 4, 5, 6, 8, 9, 10, 3, 7, 11, 12, 13, 14, 15],
  [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12],
];

/** Undefined for any other text. */
export function readTablebaseCode(text: string, assume?: Assume): Board | undefined {
  const code = text.trim();
  if (code.length !== 16 || !CODE.test(code)) return undefined;
  const cells = Uint8Array.from(code, (digit) => Number.parseInt(digit, 16));
  const isLarge = (cell: number): boolean => cells[cell] === ANY_LARGE;
  const lengthOf = (path: number[]): number =>
    path.reduce((sum, cell, rank) => sum + (isLarge(cell) ? rank : 0), 0);
  const large = PATHS.flatMap((path) =>
    symmetries({ rows: 4, cols: 4 }).map((turn) => path.map((cell) => turn[cell])),
  )
    .reduce((shortest, path) => (lengthOf(path) < lengthOf(shortest) ? path : shortest))
    .filter(isLarge);

  const least = Math.max(LEAST_LARGE, ...cells.map((tile) => (tile === ANY_LARGE ? 0 : tile + 1)));
  for (const [rank, cell] of large.toReversed().entries()) cells[cell] = least + rank;
  const range = `${faceValue(cells[large[0]])} down to ${faceValue(least)}`;
  assume?.(
    `Each f was read as a different large tile, from ${range}. For real 32768s, put / between the rows.`,
  );
  return toBoard({ rows: 4, cols: 4, cells });
}
