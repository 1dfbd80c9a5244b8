// Scripted people play millions of moves, so they have a bare board of their own: exponents in a row.
import type { Board, Size } from '@kibitz/engine';

export interface Shape extends Size {
  /** By direction, as in `DIRECTIONS`: the cells of each line, from the wall that tiles move toward. */
  readonly lines: readonly (readonly (readonly number[])[])[];
}

export function shapeOf({ rows, cols }: Size): Shape {
  const range = (length: number): number[] => [...Array(length).keys()];
  const across = range(rows).map((y) => range(cols).map((x) => y * cols + x));
  const down = range(cols).map((x) => range(rows).map((y) => y * cols + x));
  const reversed = (lines: number[][]): number[][] => lines.map((line) => line.toReversed());
  return { rows, cols, lines: [down, reversed(across), reversed(down), across] };
}

export const cellsOf = (board: Board): Uint8Array =>
  Uint8Array.from(board.flat(), (tile) => tile && Math.log2(tile));

export function boardOf(cells: Uint8Array, { rows, cols }: Size): Board {
  const rowAt = (y: number): number[] => [...cells.subarray(y * cols, (y + 1) * cols)];
  return Array.from({ length: rows }, (_, y) => rowAt(y).map((cell) => cell && 2 ** cell));
}

/** Gives the points gained, or -1 where nothing moves. */
export function slideInto(
  to: Uint8Array,
  from: Uint8Array,
  shape: Shape,
  direction: number,
): number {
  let [gained, hasMoved] = [0, false];
  for (const line of shape.lines[direction]) {
    let [filled, waiting] = [0, 0];
    for (let at = 0; at < line.length; at++) {
      const tile = from[line[at]];
      if (tile === 0) continue;
      if (tile === waiting) {
        to[line[filled - 1]] = tile + 1;
        gained += 2 << tile;
        waiting = 0;
        hasMoved = true;
      } else {
        hasMoved ||= filled !== at;
        to[line[filled++]] = tile;
        waiting = tile;
      }
    }
    while (filled < line.length) to[line[filled++]] = 0;
  }
  return hasMoved ? gained : -1;
}

export function addTile(cells: Uint8Array, fourRate: number, random: () => number): void {
  let empty = 0;
  for (const tile of cells) if (tile === 0) empty++;
  let skipped = Math.floor(random() * empty);
  cells[cells.findIndex((tile) => tile === 0 && skipped-- === 0)] = random() < fourRate ? 2 : 1;
}
