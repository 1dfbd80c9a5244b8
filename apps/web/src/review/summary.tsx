import type { Review } from '@kibitz/engine';
import { formatChance, formatCount, GRADE_MARKS, GRADES } from '@kibitz/play';
import { memo, type ReactNode } from 'react';

interface Props {
  readonly review: Review;
  readonly onJump: (position: number) => void;
}

export const Summary = memo(function Summary({ review, onJump }: Props): ReactNode {
  const { counts, ending, moves, turningPoints } = review;
  return (
    <>
      <dl className="grades">
        {GRADES.map((grade) => (
          <div key={grade} data-grade={grade}>
            <dt>{grade}</dt>
            <dd>
              <strong className="badge">{formatCount(counts[grade])}</strong>
            </dd>
          </div>
        ))}
      </dl>
      {ending && <p className="ending">{ending.text}</p>}
      {turningPoints.length > 0 && (
        <ul className="turning-points" aria-label="Turning points">
          {turningPoints.map((index) => (
            <li key={index} data-grade={moves[index].grade}>
              <button type="button" className="button" onClick={() => onJump(index)}>
                <span className="badge">{GRADE_MARKS[moves[index].grade]}</span>
                Move {formatCount(index + 1)}
                <span className="muted">−{formatChance(moves[index].cost)}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
});
