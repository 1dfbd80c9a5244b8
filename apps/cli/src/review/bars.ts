import type { Grade } from '@kibitz/engine';
import type { ChartPoint } from '@kibitz/play';

export const AXIS_WIDTH = 6;

const BLOCKS = ' ▁▂▃▄▅▆▇█';
const STEPS_PER_ROW = BLOCKS.length - 1;
const MARKS: Readonly<Partial<Record<Grade, string>>> = {
  inaccuracy: 'i',
  mistake: 'm',
  blunder: 'B',
};

export type PaintGrade = (grade: Grade, text: string) => string;

/** One row, counted from the top, of a bar that fills a share of `height` rows. */
export function blockOf(share: number, height: number, row: number): string {
  const steps = Math.round(share * height * STEPS_PER_ROW) - (height - 1 - row) * STEPS_PER_ROW;
  return BLOCKS[Math.max(0, Math.min(STEPS_PER_ROW, steps))];
}

const hasChances = (points: readonly ChartPoint[]): boolean =>
  points.some(({ chance }) => chance !== undefined);

/** The rows of a bar chart of the chances, if there are any, from the top, each with its piece of axis. */
export function barRows(
  points: readonly ChartPoint[],
  height: number,
  paint: PaintGrade,
): string[] {
  if (!hasChances(points)) return [];
  return Array.from({ length: height }, (_, row) => {
    const bars = points.map(({ chance = 0, grade }) => paint(grade, blockOf(chance, height, row)));
    const axis = { 0: '100% ┤', [height / 2]: '50% ┤' }[row] ?? '│';
    return axis.padStart(AXIS_WIDTH) + bars.join('');
  });
}

/** The line under the bars. */
export function baseline(points: readonly ChartPoint[], marks: readonly string[]): string {
  return (hasChances(points) ? '0% └' : '').padStart(AXIS_WIDTH) + marks.join('');
}

export function markOf({ grade }: ChartPoint, paint: PaintGrade): string {
  return paint(grade, MARKS[grade] ?? '─');
}
