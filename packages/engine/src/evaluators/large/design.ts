import type { Size } from '../../board/types.ts';
import { strideOf } from '../../core/moves.ts';

// The network for a board above 4×4 sees it through windows of four cells: every 2×2 square, and every
// run of four along a line. Windows that mirror each other share their rows of weights. A window shows
// small tiles as they are, and larger ones only by their order, so that every stage teaches every other.

export const LARGE_WIDTH = 32;
/** A table of the pattern of any four tiles has five bits for each. */
export const PATTERN_TABLE = 2 ** 20;
/** How many patterns there are. The trainer's `patterns.ts` numbers them. */
const PATTERNS = 10_887;
/**
 * The first rows go by the whole board: by its sum, which says what is about to merge, and by its numbers of
 * different and of repeated large tiles, which no window can count. The players' follow, and then the windows'.
 */
export const FIRST_PLAYER_ROW = 240;
const FIRST_WINDOW_ROW = 256;

type Cell = readonly [y: number, x: number];

// biome-ignore format: a line for each figure
const FIGURES: readonly (readonly Cell[])[] = [
  [[0, 0], [0, 1], [1, 0], [1, 1]],
  [[0, 0], [0, 1], [0, 2], [0, 3]],
  [[0, 0], [1, 0], [2, 0], [3, 0]],
];

/** A window and its images in the board's mirrors, each as the offsets of its cells. */
function imagesOf(window: readonly Cell[], size: Size): number[][] {
  const { rows, cols } = size;
  return Array.from({ length: rows === cols ? 8 : 4 }, (_, mirrors) =>
    window.map(([top, left]) => {
      const [y, x] = [mirrors & 2 ? rows - 1 - top : top, mirrors & 1 ? cols - 1 - left : left];
      return mirrors & 4 ? x * strideOf(size) + y : y * strideOf(size) + x;
    }),
  );
}

/** Tells a core where the windows are, on a board of up to 6×6. `windows.ts` of each backend reads it. */
export function windowsOf(size: Size): { design: Int32Array; rows: number } {
  const windows = new Map<string, number[]>();
  let rows = FIRST_WINDOW_ROW;
  for (const figure of FIGURES) {
    const [height, width] = figure[3];
    for (let top = 0; top + height < size.rows; top++) {
      for (let left = 0; left + width < size.cols; left++) {
        const known = windows.size;
        const window = figure.map(([y, x]): Cell => [top + y, left + x]);
        for (const cells of imagesOf(window, size)) {
          const name = String(cells.toSorted());
          const packed = cells.reduce((word, cell, at) => word | (cell << (8 * at)), 0);
          if (!windows.has(name)) windows.set(name, [packed, rows]);
        }
        if (windows.size > known) rows += PATTERNS;
      }
    }
  }
  return { design: Int32Array.of(windows.size, rows, ...[...windows.values()].flat()), rows };
}

/** The table of patterns, the rows, a row of signs, and the bias. */
export function largeWeightCount(size: Size): number {
  return PATTERN_TABLE + (windowsOf(size).rows + 1) * LARGE_WIDTH + 1;
}
