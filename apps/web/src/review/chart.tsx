import { type GradedMove, isMarkedDown } from '@kibitz/engine';
import { chartPoints, describeChart, formatCount } from '@kibitz/play';
import { type ReactNode, useMemo } from 'react';

const COLUMNS = 120;

/** From the top, in percent. Most of a game is nearly safe, so small dangers are magnified. */
function height(chance: number): number {
  return 8 + 84 * Math.sqrt(1 - chance);
}

interface Props {
  readonly moves: readonly GradedMove[];
  /** How many of `moves` there are: the array itself grows in place. */
  readonly done: number;
  readonly total: number;
  readonly position: number;
  readonly onScrub: (position: number) => void;
}

/** The chance to reach the target, move by move. The slider over it serves pointers, keys and readers. */
export function Chart({ moves, done, total, position, onScrub }: Props): ReactNode {
  const percent = (move: number): number => (100 * move) / Math.max(1, total);
  const points = useMemo(
    () => (done ? chartPoints(moves, COLUMNS, total) : []),
    [moves, done, total],
  );
  const last = points.at(-1);
  const line = points
    .map(({ from, worst, chance }) => `${percent(from && worst)},${height(chance)}`)
    .concat(last ? `${percent(done)},${height(last.chance)}` : [])
    .join(' ');
  return (
    <div className="chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line} ${percent(done)},100`} />
        <polyline points={line} />
      </svg>
      {points
        .filter(({ grade }) => isMarkedDown(grade))
        .map(({ worst, grade, chance }) => (
          <i
            key={worst}
            data-grade={grade}
            style={{ left: `${percent(worst)}%`, top: `${height(chance)}%` }}
          />
        ))}
      <small>{describeChart(moves)}</small>
      <b style={{ left: `${percent(position)}%` }} />
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`after ${formatCount(position)} of ${formatCount(total)} moves`}
        max={total}
        value={position}
        onChange={(event) => onScrub(event.target.valueAsNumber)}
      />
    </div>
  );
}
