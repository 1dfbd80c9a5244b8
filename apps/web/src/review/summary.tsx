import { GRADES, type Review } from '@kibitz/engine';
import {
  accuracyWord,
  describeSkill,
  describeStage,
  describeUnsure,
  formatAccuracy,
  formatCount,
  gradeText,
  type Habit,
  reviewText,
  screenText,
} from '@kibitz/play';
import { memo, type ReactNode } from 'react';
import { WhoseButton } from '../ui/whose.tsx';

interface Props {
  readonly review: Review;
  readonly habit: Habit | undefined;
  readonly onJump: (position: number) => void;
}

export const Summary = memo(function Summary({ review, habit, onJump }: Props): ReactNode {
  const { counts, moves, stages, turningPoints } = review;
  const unsure = describeUnsure(review);
  const skill = describeSkill(review);
  if (review.accuracy === null) return unsure && <p className="muted">{unsure}</p>;
  return (
    <>
      {skill && (
        <p className="muted row whose">
          <span className="grow">{skill}</span>
          <WhoseButton />
        </p>
      )}
      {habit && (
        <p className="habit">
          <strong>{habit.advice}</strong> {habit.evidence}
        </p>
      )}
      {turningPoints.length > 0 && (
        <ul className="jumps" aria-label={screenText.turningPoints()}>
          {turningPoints.map((index) => (
            <li key={index} data-grade={moves[index].grade}>
              <button type="button" className="button" onClick={() => onJump(index)}>
                {screenText.moveNumber({ number: index + 1 })}{' '}
                <span className="badge">{gradeText[moves[index].grade ?? 'good']()}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <dl className="grades">
        {GRADES.map((grade) => (
          <div key={grade} data-grade={grade}>
            <dt>{gradeText[grade]()}</dt>
            <dd>
              <strong className="badge">{formatCount(counts[grade])}</strong>
            </dd>
          </div>
        ))}
      </dl>
      {review.endgames.length > 0 && <p className="muted">{reviewText.endgamesKey()}</p>}
      <p className="muted">
        {screenText.accuracy({
          figure: reviewText.outOfHundred({ figure: formatAccuracy(review.accuracy) }),
          word: accuracyWord(review),
        })}
      </p>
      {unsure && <p className="muted">{unsure}</p>}
      <p id="stages" className="muted">
        {screenText.stages()}
      </p>
      <ul className="jumps" aria-labelledby="stages">
        {stages.map((stage) => (
          <li key={stage.from}>
            <button type="button" className="button" onClick={() => onJump(stage.from)}>
              {describeStage(stage)} <span className="muted">{formatAccuracy(stage.accuracy)}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
});
