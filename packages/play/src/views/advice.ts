// What the coach says of the game on the board.

import type { Analysis, Direction, Grade } from '@kibitz/engine';
import { coachText } from '../catalogue/en/coach.ts';
import { directionText } from '../catalogue/en/common.ts';
import { sentences } from '../catalogue/join.ts';
import type { PlayState } from '../controller/types.ts';
import { type Lesson, lessonOf } from '../review/lesson.ts';
import { describeHint } from '../words/hints.ts';
import { describeOutlook, hasOwnOdds, listOdds, oddsOf, type Whose } from '../words/odds.ts';
import { describeVerdict, describeWarning } from '../words/verdicts.ts';
import { describeToggle } from './chances.ts';

export interface HintRow {
  readonly direction: Direction;
  readonly name: string;
  /** Its figure or its grade. It is absent where the moves would all read alike. */
  readonly figure: string | undefined;
  /** From 0 to 1, for a bar. */
  readonly share: number;
  /** The chance that the very next tile ends the game. */
  readonly risk: number;
}

export interface HintView {
  /** What to play, and why. */
  readonly text: string;
  /** The best move's figure, as a sentence. */
  readonly outlook: string | undefined;
  /** What the figures are, in full and for a narrow column. */
  readonly caption: string | undefined;
  readonly heading: string | undefined;
  /** Every legal move, best first. */
  readonly rows: readonly HintRow[];
  /** The name of the other chance, where there are two. */
  readonly toggle: string | undefined;
}

/** The coach's word on one move. */
export interface Comment {
  readonly text: string;
  readonly grade: Grade | undefined;
  /** For Show me, where there was a better move. */
  readonly lesson: Lesson | undefined;
}

export interface AdviceView {
  /** It goes above any hint. One that is `held` offers to play the move anyway. */
  readonly comment: (Comment & { readonly topic: 'held' | 'warning' | 'verdict' }) | undefined;
  readonly hint: HintView | undefined;
}

export function viewHint(analysis: Analysis, whose: Whose): HintView {
  const list = listOdds(analysis, whose);
  const odds = analysis.moves.map((move) => oddsOf(move, analysis, whose));
  const best = odds.at(0);
  // Beside a sure win, a chance says nothing more.
  const outlook = best && analysis.plan?.kind !== 'wins' ? describeOutlook(best) : undefined;
  const whole = best?.kind === 'points' ? best.value || 1 : 1;
  const hasFigures = list?.shows === 'figures';
  return {
    text: describeHint(analysis),
    outlook,
    caption: hasFigures && best?.kind !== 'yours' ? list.caption : outlook,
    heading: list?.heading,
    rows: analysis.moves.map(({ direction, risk }, rank) => ({
      direction,
      name: directionText[direction](),
      figure: list?.labels[rank],
      share: hasFigures ? (odds[rank]?.value ?? 0) / whole : 0,
      risk,
    })),
    toggle: hasOwnOdds(analysis.moves.at(0)) ? describeToggle(whose) : undefined,
  };
}

function commentOf(state: PlayState, whose: Whose): AdviceView['comment'] {
  const { game, held, warning, verdict, hint, thinking, advising, aiMovesLeft } = state;
  if (held) {
    const text = sentences(describeWarning(held), !hint && coachText.pause());
    return { topic: 'held', text, grade: held.grade, lesson: lessonOf(game, game.board, held) };
  }
  const isHinted = hint !== undefined || thinking;
  // A hint that was asked for takes the place of a warning. The adviser's come unasked.
  if (warning && (advising || !isHinted)) {
    const { verdict, number, others, lesson } = warning;
    const text = sentences(
      number < game.moveCount && coachText.atMove({ number }),
      describeVerdict(verdict, whose),
      others > 0 && coachText.moreMistakes({ count: others }),
    );
    return { topic: 'warning', text, grade: verdict.grade, lesson };
  }
  // Praise must not hide that the next mistake would go unwarned.
  if (!verdict || isHinted || aiMovesLeft || !state.canWarn || game.status !== 'playing')
    return undefined;
  return {
    topic: 'verdict',
    text: describeVerdict(verdict, whose),
    grade: undefined,
    lesson: undefined,
  };
}

export function viewAdvice(state: PlayState, whose: Whose): AdviceView {
  const { hint, pending } = state;
  return {
    comment: commentOf(state, whose),
    hint: hint && !pending ? viewHint(hint, whose) : undefined,
  };
}
