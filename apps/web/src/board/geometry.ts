import type { Board, Size } from '@kibitz/engine';

export interface Room {
  readonly width: number;
  readonly height: number;
}

/** In whole pixels, so that every tile is crisp and every gap the same. */
export interface Geometry {
  readonly tile: number;
  readonly gap: number;
  readonly rim: number;
  readonly digits: number;
}

/** A move's marker lies on the rim, where it covers no tile. */
const THINNEST_RIM = 8;
const LARGEST_PITCH = 220;
const PIXELS_PER_DIGIT = 11;

export function sizeOf(board: Board): Size {
  return { rows: board.length, cols: board[0].length };
}

export function fitBoard({ rows, cols }: Size, { width, height }: Room): Geometry {
  const rim = Math.max(THINNEST_RIM, Math.round(Math.min(width, height) * 0.026));
  const fitting = Math.min((width - 2 * rim) / cols, (height - 2 * rim) / rows, LARGEST_PITCH);
  const gap = Math.max(2, Math.round(fitting * 0.095));
  const tile = Math.max(0, Math.floor(fitting - gap + gap / Math.max(rows, cols)));
  const digits = Math.max(4, Math.min(7, Math.floor(tile / PIXELS_PER_DIGIT)));
  return { tile, gap, rim, digits };
}
