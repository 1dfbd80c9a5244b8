import { type GradedMove, isMarkedDown } from '@kibitz/engine';
import {
  type ChartPoint,
  chartPoints,
  chartScale,
  describeChart,
  reviewText,
  screenText,
} from '@kibitz/play';
import { type ReactNode, useMemo } from 'react';
import { useWhose } from '../ui/whose.tsx';

const COLUMNS = 120;

/** From the top, in percent. A kind of game that shows no chance has its marks across the middle. */
function depthOf(height: number | undefined): number {
  return height === undefined ? 40 : 8 + 84 * (1 - height);
}

/** The chance of each tile is a line of its own, so that building one does not look like a fall. */
function linesOf(points: readonly ChartPoint[]): ChartPoint[][] {
  const lines: ChartPoint[][] = [];
  for (const point of points) {
    if (point.height === undefined) continue;
    if (point.newTile || lines.length === 0) lines.push([]);
    lines[lines.length - 1].push(point);
  }
  return lines;
}

interface Props {
  readonly moves: readonly GradedMove[];
  /** How many of `moves` there are: the array itself grows in place. */
  readonly done: number;
  readonly total: number;
  readonly position: number;
  readonly onScrub: (position: number) => void;
}

/** What was at stake, move by move. The slider over it serves pointers, keys and readers. */
export function Chart({ moves, done, total, position, onScrub }: Props): ReactNode {
  const percent = (move: number): number => (100 * move) / Math.max(1, total);
  const whose = useWhose();
  const points = useMemo(
    () => (done ? chartPoints(moves, COLUMNS, total, whose) : []),
    [moves, done, total, whose],
  );
  const scale = useMemo(() => chartScale(moves), [moves, done]);
  const lines = linesOf(points);
  const ends = lines.map((_, at) => lines[at + 1]?.[0].from ?? done);
  return (
    <div className="chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {lines.length > 0 && (
          <path d={[1, 0.5, 0].map((height) => `M0 ${depthOf(height)}H100`).join('')} />
        )}
        {lines.map((line, at) => {
          const [start, end] = [percent(line[0].from), percent(ends[at])];
          const path = line
            .map(
              ({ worst, height }, index) => `${index ? percent(worst) : start},${depthOf(height)}`,
            )
            .concat(`${end},${depthOf(line[line.length - 1].height)}`)
            .join(' ');
          return (
            <g key={line[0].from}>
              <polygon points={`${start},100 ${path} ${end},100`} />
              <polyline points={path} />
            </g>
          );
        })}
      </svg>
      {lines.length > 0 && (
        <span className="scale" aria-hidden="true">
          {scale.map((label) => (
            <span key={label}>{label}</span>
          ))}
        </span>
      )}
      {points
        .filter(({ grade }) => isMarkedDown(grade))
        .map(({ worst, grade, height }) => (
          <i
            key={worst}
            data-grade={grade}
            style={{ left: `${percent(worst)}%`, top: `${depthOf(height)}%` }}
          />
        ))}
      <small>{done > 0 && describeChart(moves[Math.min(position, done - 1)], whose)}</small>
      <b style={{ left: `${percent(position)}%` }} />
      <input
        type="range"
        aria-label={reviewText.move()}
        aria-valuetext={screenText.afterMoves({ part: position, count: total })}
        max={total}
        value={position}
        onChange={(event) => onScrub(event.target.valueAsNumber)}
      />
    </div>
  );
}
