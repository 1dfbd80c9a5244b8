// 2048EndgameTablebase writes a position as 16 hex digits, in which `f` is any large tile, and two
// never merge. It frames a smaller board with them, as walls.
import { faceValue, toBoard } from '../../board/grid.ts';
import { symmetries } from '../../board/symmetries.ts';
import type { Board } from '../../board/types.ts';
import type { Assume, Assumption } from '../assumption.ts';
import { splitCode, writeBoardCode } from './code.ts';
import { EXPONENTS } from './notation.ts';
import { twoWays } from './shape.ts';

/** Play almost never has two real 32768s. */
const CODE = /^(?=.*f.*f)[\da-f]{16}$/i;
/** Its small boards, with a group for each row. */
const FRAMES = [/^([^f]{3})f([^f]{3})f([^f]{3})f{5}$/i, /^f{4}([^f]{4})([^f]{4})f{4}$/i];
/** The frame of 3×4 is also the locked row of a 4×4 formation. */
const DOUBTFUL_FRAME = /^([^f]{4})([^f]{4})([^f]{4})f{4}$/i;
const ANY_LARGE = 15;
/** 256, the smallest twin that its players study. */
const LEAST_LARGE = 8;
/** The orders in which large tiles fall from a corner: in a block, and in a snake. */
const PATHS = [
  [0, 1, 2, 4, 5, 6, 8, 9, 10, 3, 7, 11, 12, 13, 14, 15],
  [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12],
];
const FOR_REAL_TILES = 'For real 32768s, put / between the rows.';

/** Undefined for any other code. */
export function readTablebaseCode(code: string, assume: Assume): Board | undefined {
  if (!CODE.test(code)) return undefined;
  const walled = FRAMES.map((frame) => insideOf(frame, code)).find(Boolean);
  if (walled) {
    const [rows, cols] = [walled.length, walled[0].length];
    const text = `Each f was read as a wall around a ${rows}×${cols} board. ${FOR_REAL_TILES}`;
    assume({ kind: 'walls', rows, cols, text });
    return walled;
  }
  const { board, assumption } = withLargeTiles(code);
  const rival = insideOf(DOUBTFUL_FRAME, code);
  if (rival) {
    throw twoWays(
      `as 3×4 with f for a wall (${writeBoardCode(rival)}) or as 4×4 with f for any large tile (${writeBoardCode(board)}): give the code that you mean`,
      [rival, board],
    );
  }
  assume(assumption);
  return board;
}

function insideOf(frame: RegExp, code: string): Board | undefined {
  const rows = frame.exec(code)?.slice(1);
  return rows && EXPONENTS.toBoard(rows.map(splitCode));
}

function withLargeTiles(code: string): { board: Board; assumption: Assumption } {
  const cells = Uint8Array.from(splitCode(code));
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
  const [from, to] = [faceValue(cells[large[0]]), faceValue(least)];
  const text = `Each f was read as a different large tile, from ${from} down to ${to}. ${FOR_REAL_TILES}`;
  return {
    board: toBoard({ rows: 4, cols: 4, cells }),
    assumption: { kind: 'large-tiles', from, to, text },
  };
}
