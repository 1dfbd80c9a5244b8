import type { Size } from '@kibitz/engine';
import type { Area } from '../terminal/display.ts';

export interface Scale {
  /** Lines from one row of tiles to the next. */
  readonly pitch: number;
  readonly cellWidth: number;
  /** Columns between two tiles. */
  readonly gap: number;
}

/** Largest first. A character is about twice as tall as it is wide. */
const SCALES: readonly Scale[] = [
  { pitch: 8, cellWidth: 15, gap: 2 },
  { pitch: 6, cellWidth: 11, gap: 2 },
  { pitch: 5, cellWidth: 9, gap: 2 },
  { pitch: 4, cellWidth: 7, gap: 2 },
  { pitch: 3, cellWidth: 6, gap: 2 },
  { pitch: 3, cellWidth: 5, gap: 1 },
  { pitch: 2, cellWidth: 5, gap: 1 },
  { pitch: 2, cellWidth: 4, gap: 1 },
  { pitch: 1, cellWidth: 4, gap: 1 },
];

export function boardArea({ rows, cols }: Size, { pitch, cellWidth, gap }: Scale): Area {
  const edges = pitch === 1 ? 2 : 1;
  return { width: cols * (cellWidth + gap) + gap, height: rows * pitch + edges };
}

/** The largest scale at which a board fits, if any does. */
export function fitScale(size: Size, room: Area): Scale | undefined {
  return SCALES.find((scale) => {
    const { width, height } = boardArea(size, scale);
    return width <= room.width && height <= room.height;
  });
}
