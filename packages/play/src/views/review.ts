import type { GradedMove } from '@kibitz/engine';
import { gradeText } from '../catalogue/en/coach.ts';
import { commonText } from '../catalogue/en/common.ts';
import { reviewText } from '../catalogue/en/review.ts';
import type { OpenReview } from '../opening/open-review.ts';
import { hasOwnOdds, headOdds, labelOdds, oddsOf, type Whose } from '../words/odds.ts';
import { accuracyWord, describeOutcome, formatAccuracy } from '../words/reviews.ts';
import { describeVerdict } from '../words/verdicts.ts';
import type { Comment } from './advice.ts';
import { describeToggle } from './chances.ts';
import type { Markings, Stat } from './game.ts';
/** All that there is to show of a review at one move. */
export interface ReviewView extends Markings {
  /** The verdict on the move on show, once it has one. */
  readonly verdict: GradedMove | undefined;
  readonly comment: Comment;
  /** That move's figure, with its heading. */
  readonly figure: Stat | undefined;
  /** The name of the other chance, where there are two. */
  readonly toggle: string | undefined;
  /** Its number among all the moves. */
  readonly place: Stat;
  /** These are set once the review is done. There is no figure where nothing was judged. */
  readonly accuracy: { readonly figure: string | undefined; readonly word: string } | undefined;
  readonly outcome: string | undefined;
  readonly canPractise: boolean;
}

export function viewReview(opened: OpenReview, whose: Whose): ReviewView {
  const { next, position, total } = opened.replay.getState();
  const { moves, review } = opened.run.getState();
  const verdict = moves.at(position);
  const lesson = opened.lesson();
  const odds = verdict && oddsOf(verdict, verdict, whose);
  const played = next && {
    direction: next.direction,
    label: reviewText.played(),
    ...(verdict?.grade && { grade: verdict.grade }),
  };
  const best =
    lesson && ({ direction: lesson.best, label: gradeText.best(), grade: 'best' } as const);
  const unjudged = next ? reviewText.notGraded() : reviewText.finalPosition();
  return {
    verdict,
    marks: [played, best].filter((mark) => mark !== undefined),
    cells: verdict?.cells,
    comment: {
      text: verdict ? describeVerdict(verdict, whose) : unjudged,
      grade: verdict?.grade,
      lesson,
    },
    figure: odds && [headOdds(odds), labelOdds(odds)],
    toggle: hasOwnOdds(verdict) ? describeToggle(whose) : undefined,
    place: [
      reviewText.move(),
      next ? commonText.partOf({ part: position + 1, whole: total }) : reviewText.end(),
    ],
    accuracy: review && {
      figure: review.accuracy === null ? undefined : formatAccuracy(review.accuracy),
      word: accuracyWord(review),
    },
    outcome: review && describeOutcome(opened.game, review),
    canPractise: opened.drillFrom() !== undefined,
  };
}
