import { isMistake } from '@kibitz/engine';
import { chartPoints, chartScale, type ReviewProgress, type Whose } from '@kibitz/play';
import chalk from 'chalk';
import { type ReactNode, useMemo } from 'react';
import { AXIS_WIDTH, barRows, baseline, markOf, type PaintGrade } from '../../review/bars.ts';
import { GRADE_COLOURS } from '../../review/paint.ts';
import { Canvas } from '../parts/canvas.tsx';
import type { Area } from '../terminal/display.ts';

interface ChartProps {
  readonly area: Area;
  readonly progress: ReviewProgress;
  readonly position: number;
  readonly whose: Whose;
}

const paint: PaintGrade = (grade, text) =>
  chalk[grade && isMistake(grade) ? GRADE_COLOURS[grade] : 'gray'](text);

/** The chance to build the next tile over the whole game, above a line that marks mistakes and our place. */
export function Chart({
  area,
  progress: { moves, done, total },
  position,
  whose,
}: ChartProps): ReactNode {
  const columns = Math.max(1, Math.min(area.width - AXIS_WIDTH, total));
  // `moves` grows in place, with `done`.
  const points = useMemo(
    () => chartPoints(moves, columns, total, whose),
    [moves, columns, total, done, whose],
  );
  const scale = useMemo(() => chartScale(moves), [moves, done]);
  const here = Math.min(columns - 1, Math.floor((position * columns) / (total || 1)));
  const marks = Array.from({ length: columns }, (_, column) => {
    if (column === here) return chalk.bold('▲');
    return points[column] ? markOf(points[column], paint) : ' ';
  });
  const lines = [...barRows(points, scale, area.height - 1, paint), baseline(points, scale, marks)];
  return <Canvas lines={lines} width={AXIS_WIDTH + columns} />;
}
