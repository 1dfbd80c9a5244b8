import type { Grade } from '@kibitz/engine';
import type { ChartPoint } from '@kibitz/play';

export const AXIS_WIDTH = 8;

const BLOCKS = ' ▁▂▃▄▅▆▇█';
const STEPS_PER_ROW = BLOCKS.length - 1;
const MARKS: Readonly<Partial<Record<Grade, string>>> = {
  inaccuracy: 'i',
  mistake: 'm',
  blunder: 'B',
};

export type PaintGrade = (grade: Grade | undefined, text: string) => string;

/** One row, counted from the top, of a bar that fills a share of `height` rows. */
export function blockOf(share: number, height: number, row: number): string {
  const steps = Math.round(share * height * STEPS_PER_ROW) - (height - 1 - row) * STEPS_PER_ROW;
  return BLOCKS[Math.max(0, Math.min(STEPS_PER_ROW, steps))];
}

const hasChances = (points: readonly ChartPoint[]): boolean =>
  points.some(({ height }) => height !== undefined);

/** The rows of a bar chart of the chances, if there are any, from the top, each with its piece of axis. */
export function barRows(
  points: readonly ChartPoint[],
  [top, middle]: readonly string[],
  height: number,
  paint: PaintGrade,
): string[] {
  if (!hasChances(points)) return [];
  return Array.from({ length: height }, (_, row) => {
    const bars = points.map(({ height: share = 0, grade }) =>
      paint(grade, blockOf(share, height, row)),
    );
    const axis = { 0: `${top} ┤`, [height / 2]: `${middle} ┤` }[row] ?? '│';
    return axis.padStart(AXIS_WIDTH) + bars.join('');
  });
}

/** The line under the bars. */
export function baseline(
  points: readonly ChartPoint[],
  scale: readonly string[],
  marks: readonly string[],
): string {
  return (hasChances(points) ? `${scale.at(-1)} └` : '').padStart(AXIS_WIDTH) + marks.join('');
}

export function markOf({ grade, newTile }: ChartPoint, paint: PaintGrade): string {
  return newTile ? '+' : paint(grade, (grade && MARKS[grade]) ?? '─');
}
