import type { Direction } from '@kibitz/engine';
import {
  ARROWS,
  formatChance,
  formatCount,
  GRADES,
  type ReplayState,
  type ReviewProgress,
} from '@kibitz/play';
import type { ReactNode } from 'react';
import { GRADE_COLOURS } from '../../review/paint.ts';
import { Blank, Field, Heading } from '../parts/field.tsx';

export const REVIEW_PANEL_HEIGHT = 16;

interface PanelProps {
  readonly title: string;
  readonly replay: ReplayState;
  readonly progress: ReviewProgress;
}

export function ReviewPanel({ title, replay, progress }: PanelProps): ReactNode {
  const { position, total, game, next } = replay;
  const { moves, done, review, fallback } = progress;
  const move = moves.at(position);
  const colour = move && GRADE_COLOURS[move.grade];
  const unknown = next ? '…' : '';
  return (
    <>
      <Heading>{title}</Heading>
      <Field label="Move" value={next ? formatCount(position + 1) : 'the end'} />
      <Field label="of" value={formatCount(total)} />
      <Field label="Score" value={formatCount(game.score)} />
      <Blank />
      <Field label="Played" value={next ? named(next.direction) : ''} colour={colour} />
      <Field label="Best" value={move ? named(move.best) : unknown} />
      <Field label="Grade" value={move?.grade ?? unknown} colour={colour} />
      <Field label="Survival" value={move ? formatChance(move.chance) : unknown} />
      <Blank />
      {review ? (
        <Field label={fallback ? 'Provisional' : 'Accuracy'} value={review.accuracy.toFixed(1)} />
      ) : (
        <Field label="Reviewing" value={`${Math.floor((100 * done) / (total || 1))}%`} />
      )}
      {review &&
        GRADES.map((grade) => (
          <Field
            key={grade}
            label={grade}
            value={formatCount(review.counts[grade])}
            colour={GRADE_COLOURS[grade]}
          />
        ))}
    </>
  );
}

function named(direction: Direction): string {
  return `${ARROWS[direction]} ${direction}`;
}
