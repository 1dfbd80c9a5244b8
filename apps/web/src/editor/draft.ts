import type { Board, Size, Tile } from '@kibitz/engine';

/** Keeps the tiles at the top left that still fit. */
export function resized(board: Board, { rows, cols }: Size): Board {
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => board[y]?.[x] ?? 0),
  );
}

/** Lays `board` over `under`, which keeps its tiles beyond that board's edges. */
export function overlaid(board: Board, under: Board): Board {
  const rows = Math.max(board.length, under.length);
  const cols = Math.max(board[0].length, under[0].length);
  return resized(under, { rows, cols }).map((row, y) => row.map((old, x) => board[y]?.[x] ?? old));
}

/** Painting a cell with the value that it holds clears it. */
export function painted(board: Board, { index, value }: Tile): Board {
  return board.map((row, y) =>
    row.map((old, x) => {
      if (y * row.length + x !== index) return old;
      return old === value ? 0 : value;
    }),
  );
}

/** The cells in which `after` differs, or undefined if it has another size. */
export function changesBetween(before: Board, after: Board): Tile[] | undefined {
  if (before.length !== after.length || before[0].length !== after[0].length) return undefined;
  const old = before.flat();
  return after.flat().flatMap((value, index) => (value === old[index] ? [] : [{ index, value }]));
}

/** The tile that a draft gives a slid board. Where it gives none, any will do, to be edited away. */
export function newTileIn(slid: Board, draft: Board): Tile {
  const [before, after] = [slid.flat(), draft.flat()];
  const index = before.findIndex((value, at) => value === 0 && [2, 4].includes(after[at]));
  return index < 0 ? { index: before.indexOf(0), value: 2 } : { index, value: after[index] };
}
