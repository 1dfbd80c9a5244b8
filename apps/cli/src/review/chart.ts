import type { GradedMove } from '@kibitz/engine';
import { chartPoints, chartScale, describeWholeChart, formatCount } from '@kibitz/play';
import { AXIS_WIDTH, barRows, baseline, markOf } from './bars.ts';
import { paintGrade } from './paint.ts';

const HEIGHT = 8;

/** A bar chart of the chance to build the next tile, move by move, with the bad moves marked under it. */
export function chartLines(moves: readonly GradedMove[], width: number): string[] {
  const points = chartPoints(moves, width - AXIS_WIDTH);
  const scale = chartScale(moves);
  const last = moves.length > 1 ? ` ${formatCount(moves.length)}` : '';
  return [
    describeWholeChart(moves),
    ...barRows(points, scale, HEIGHT, paintGrade).map((row) => row.trimEnd()),
    baseline(
      points,
      scale,
      points.map((point) => markOf(point, paintGrade)),
    ),
    `${' '.repeat(AXIS_WIDTH)}1${last.padStart(points.length - 1)}`,
    `${' '.repeat(AXIS_WIDTH)}i: an inaccuracy, m: a mistake, B: a blunder`,
    ...(points.some(({ newTile }) => newTile)
      ? [`${' '.repeat(AXIS_WIDTH)}+: a tile is built, and the bars begin afresh for the next`]
      : []),
  ];
}
