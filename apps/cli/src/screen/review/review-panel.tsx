import { type Direction, GRADES } from '@kibitz/engine';
import {
  ARROWS,
  commonText,
  formatCount,
  type ReplayState,
  type ReviewProgress,
  type ReviewView,
} from '@kibitz/play';
import type { ReactNode } from 'react';
import { GRADE_COLOURS } from '../../review/paint.ts';
import { Blank, Field, Heading } from '../parts/field.tsx';

export const REVIEW_PANEL_HEIGHT = 14;
/** From this width on, the accuracy's word fits beside it. */
const WIDE = 24;

interface PanelProps {
  readonly title: string;
  readonly width: number;
  readonly replay: ReplayState;
  readonly progress: ReviewProgress;
  readonly view: ReviewView;
}

export function ReviewPanel({ title, width, replay, progress, view }: PanelProps): ReactNode {
  const { position, total, game, next } = replay;
  const { done, review, fallback } = progress;
  const { verdict: move, figure, accuracy } = view;
  const colour = move?.grade && GRADE_COLOURS[move.grade];

  const unknown = next ? '…' : '';
  return (
    <>
      <Heading isPath>{title}</Heading>
      <Field label="Move" value={next ? formatCount(position + 1) : 'the end'} />
      <Field label="of" value={formatCount(total)} />
      <Field label="Score" value={formatCount(game.score)} />
      <Field label="Played" value={next ? named(next.direction) : ''} colour={colour} />
      <Field label="Best" value={move ? named(move.best) : unknown} />
      <Field label="Grade" value={move ? (move.grade ?? '–') : unknown} colour={colour} />
      {figure ? <Field label={figure[0]} value={figure[1]} /> : <Blank />}
      {accuracy ? (
        <Field
          label={fallback ? 'Provisional' : commonText.accuracy()}
          value={
            accuracy.figure && width >= WIDE
              ? `${accuracy.figure}, ${accuracy.word}`
              : (accuracy.figure ?? '–')
          }
        />
      ) : (
        <Field label="Reviewing" value={`${Math.floor((100 * done) / (total || 1))}%`} />
      )}
      {review &&
        accuracy?.figure &&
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
