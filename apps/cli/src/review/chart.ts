import type { GradedMove } from '@kibitz/engine';
import { type ChartPoint, chartPoints, formatCount } from '@kibitz/play';
import { paintGrade } from './paint.ts';

const HEIGHT = 8;
const BLOCKS = ' ▁▂▃▄▅▆▇█';
const STEPS_PER_ROW = BLOCKS.length - 1;
const AXIS_WIDTH = 6;
const LABELS: Readonly<Record<number, string>> = { 0: '100%', [HEIGHT / 2]: '50%' };
const MARKS: Readonly<Partial<Record<GradedMove['grade'], string>>> = {
  mistake: 'm',
  blunder: 'B',
};

function bar({ chance, grade }: ChartPoint, row: number): string {
  const steps = Math.round(chance * HEIGHT * STEPS_PER_ROW) - (HEIGHT - 1 - row) * STEPS_PER_ROW;
  return paintGrade(grade, BLOCKS[Math.max(0, Math.min(STEPS_PER_ROW, steps))]);
}

/** A bar chart of the chance to survive, move by move, with the bad moves marked under it. */
export function chartLines(moves: readonly GradedMove[], width: number): string[] {
  const points = chartPoints(moves, width - AXIS_WIDTH);
  const margin = ' '.repeat(AXIS_WIDTH);
  const bars = Array.from({ length: HEIGHT }, (_, row) => {
    const axis = LABELS[row] ? `${LABELS[row]} ┤` : '│';
    return axis.padStart(AXIS_WIDTH) + points.map((point) => bar(point, row)).join('');
  });
  const marks = points.map(({ grade }) => paintGrade(grade, MARKS[grade] ?? '─'));
  const last = moves.length > 1 ? ` ${formatCount(moves.length)}` : '';
  return [
    'Chance to survive the stretch ahead (m: a mistake, B: a blunder)',
    ...bars.map((line) => line.trimEnd()),
    '0% └'.padStart(AXIS_WIDTH) + marks.join(''),
    `${margin}1${last.padStart(points.length - 1)}`,
  ];
}
