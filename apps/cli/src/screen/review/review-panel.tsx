import { type Direction, GRADES } from '@kibitz/engine';
import {
  ARROWS,
  accuracyWord,
  formatAccuracy,
  formatCount,
  labelOdds,
  listOdds,
  type ReplayState,
  type ReviewProgress,
  type Whose,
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
  readonly whose: Whose;
}

export function ReviewPanel({ title, width, replay, progress, whose }: PanelProps): ReactNode {
  const { position, total, game, next } = replay;
  const { moves, done, review, fallback } = progress;
  const move = moves.at(position);
  const colour = move && GRADE_COLOURS[move.grade];
  const list = move && listOdds({ ...move, moves: [move] }, whose);
  const unknown = next ? '…' : '';
  return (
    <>
      <Heading>{title}</Heading>
      <Field label="Move" value={next ? formatCount(position + 1) : 'the end'} />
      <Field label="of" value={formatCount(total)} />
      <Field label="Score" value={formatCount(game.score)} />
      <Field label="Played" value={next ? named(next.direction) : ''} colour={colour} />
      <Field label="Best" value={move ? named(move.best) : unknown} />
      <Field label="Grade" value={move?.grade ?? unknown} colour={colour} />
      {list ? <Field label={list.heading} value={labelOdds(list.odds[0])} /> : <Blank />}
      {review ? (
        <Field
          label={fallback ? 'Provisional' : 'Accuracy'}
          value={`${formatAccuracy(review.accuracy)}${width >= WIDE ? `, ${accuracyWord(review)}` : ''}`}
        />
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
