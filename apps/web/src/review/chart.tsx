import { type GradedMove, isMarkedDown } from '@kibitz/engine';
import { chartPoints, describeChart, reviewText, screenText } from '@kibitz/play';
import { type ReactNode, useMemo } from 'react';
import { useWhose } from '../ui/whose.tsx';

const COLUMNS = 120;

/** From the top, in percent. A kind of game that shows no chance has its marks across the middle. */
function heightOf(chance: number | undefined, isYours: boolean): number {
  if (chance === undefined) return 40;
  // The AI is nearly safe for most of a game, so its small dangers are magnified.
  return 8 + 84 * (isYours ? 1 - chance : Math.sqrt(1 - chance));
}

interface Props {
  readonly moves: readonly GradedMove[];
  /** How many of `moves` there are: the array itself grows in place. */
  readonly done: number;
  readonly total: number;
  readonly position: number;
  readonly onScrub: (position: number) => void;
}

/** The chance to build the next tile, move by move. The slider over it serves pointers, keys and readers. */
export function Chart({ moves, done, total, position, onScrub }: Props): ReactNode {
  const percent = (move: number): number => (100 * move) / Math.max(1, total);
  const whose = useWhose();
  const points = useMemo(
    () => (done ? chartPoints(moves, COLUMNS, total, whose) : []),
    [moves, done, total, whose],
  );
  const height = (chance: number | undefined): number =>
    heightOf(chance, whose === 'yours' && moves.at(0)?.yours !== undefined);
  const drawn = points.filter(({ chance }) => chance !== undefined);
  const last = drawn.at(-1);
  const line = drawn
    .map(({ from, worst, chance }) => `${percent(from && worst)},${height(chance)}`)
    .concat(last ? `${percent(done)},${height(last.chance)}` : [])
    .join(' ');
  return (
    <div className="chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio={screenText.noTile()} aria-hidden="true">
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
