import { chartPoints, isMistake, type ReviewProgress } from '@kibitz/play';
import chalk from 'chalk';
import { type ReactNode, useMemo } from 'react';
import { Canvas } from '../parts/canvas.tsx';
import type { Area } from '../terminal/display.ts';
import { GRADE_COLOURS } from '../theme.ts';

const BLOCKS = ' ▁▂▃▄▅▆▇█';
const STEPS = BLOCKS.length - 1;

interface ChartProps {
  readonly area: Area;
  readonly progress: ReviewProgress;
  readonly position: number;
}

/** The chance to survive over the whole game, above a line that marks mistakes and our place. */
export function Chart({ area, progress: { moves, done, total }, position }: ChartProps): ReactNode {
  const width = Math.max(1, Math.min(area.width, total));
  // `moves` grows in place, with `done`.
  const points = useMemo(() => chartPoints(moves, width, total), [moves, width, total, done]);
  const here = Math.min(width - 1, Math.floor((position * width) / (total || 1)));
  const rows = area.height - 1;

  const bars = Array.from({ length: rows }, (_, row) =>
    points
      .map(({ chance, grade }) => {
        const filled = Math.max(1, Math.round(chance * rows * STEPS)) - (rows - 1 - row) * STEPS;
        const block = BLOCKS[Math.max(0, Math.min(STEPS, filled))];
        return isMistake(grade) ? chalk[GRADE_COLOURS[grade]](block) : chalk.gray(block);
      })
      .join(''),
  );
  const axis = Array.from({ length: width }, (_, column) => {
    const grade = points.at(column)?.grade;
    if (column === here) return chalk.bold('▲');
    if (!grade || !isMistake(grade)) return chalk.dim('─');
    return chalk[GRADE_COLOURS[grade]](grade === 'blunder' ? 'B' : 'm');
  });
  return <Canvas lines={[...bars, axis.join('')]} width={width} />;
}
