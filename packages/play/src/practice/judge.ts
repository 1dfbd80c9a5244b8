import {
  type AnalyzeOptions,
  type Board,
  type Direction,
  isMarkedDown,
  KibitzError,
  type Level,
} from '@kibitz/engine';
import { gradeText } from '../catalogue/en/coach.ts';
import { practiceText } from '../catalogue/en/practice.ts';
import { sentences } from '../catalogue/join.ts';
import type { Lesson } from '../review/lesson.ts';
import type { Solver } from '../solver/types.ts';
import { listOdds, oddsOf } from '../words/odds.ts';
import { describePlan } from '../words/plans.ts';
import { describeFault, describeNote } from '../words/verdicts.ts';
import type { Judged, Mark, Rating, Values } from './types.ts';

/** Waits for data that is on its way, and throws rather than take a stand-in's word. */
export async function judge(
  solver: Solver,
  board: Board,
  { fourRate, goal, skill }: Pick<Judged, 'fourRate' | 'goal'> & Pick<AnalyzeOptions, 'skill'>,
  level: Level,
): Promise<Judged> {
  const options: AnalyzeOptions = { fourRate, goal, skill, level, explain: true };
  for (;;) {
    const { value, fallback } = await solver.analyze(board, options);
    if (fallback?.reason === 'unavailable')
      throw new KibitzError('weights-unavailable', fallback.missing[0].reason);
    if (!fallback) {
      const moves = value.moves.map(({ value: _, grade = 'good', ...move }) => ({
        ...move,
        grade,
      }));
      const { target, next, plan, evaluator } = value;
      return { board, fourRate, goal, target, ...(next && { next }), plan, evaluator, moves };
    }
    await solver.awaitData();
  }
}

export function ratingOf({ moves }: Judged, direction: Direction): Rating | undefined {
  return moves.find((move) => move.direction === direction);
}

export const isRight = ({ grade }: Rating): boolean => !isMarkedDown(grade);

/** The move that another lost to. It is the first, unless that one leaves the player's formation. */
function betterThan(position: Judged, direction: Direction): Rating {
  const better = ratingOf(position, direction)?.better;
  return (better && ratingOf(position, better)) ?? position.moves[0];
}

export function lessonAgainst(position: Judged, wrong: Direction): Lesson {
  const { board, fourRate, goal } = position;
  return {
    board,
    best: betterThan(position, wrong).direction,
    played: wrong,
    options: { fourRate, goal },
  };
}

/** The move that was made, and the best beside it if that was better. */
export function marksOf(position: Judged, move: Rating): Mark[] {
  const best = betterThan(position, move.direction);
  const yours: Mark = { direction: move.direction, label: practiceText.yours(), grade: move.grade };
  if (isRight(move)) return [yours];
  return [yours, { direction: best.direction, label: gradeText.best(), grade: 'best' }];
}

/** Nothing, where the moves would all read alike. */
export function valuesOf(position: Judged): Values | undefined {
  const list = listOdds(position);
  const marks = position.moves.map(({ direction, grade }, at) => ({
    direction,
    grade,
    label: list?.labels[at] ?? '',
  }));
  return list && { caption: list.caption, moves: marks };
}

/** The coach's word on a move that was not right. */
export function describeMiss(position: Judged, move: Rating): string {
  const better = betterThan(position, move.direction);
  return describeFault({
    ...move,
    played: move.direction,
    best: better.direction,
    plan: move.instead,
    odds: oddsOf(move, position),
    wasExact: better.exact !== undefined,
  });
}

export function describeMatch({ moves: [best], plan }: Judged, move: Rating): string {
  const { direction } = move;
  if (move.reason) return describeNote(direction, move.reason);
  if (move !== best) return practiceText.aboutAsGood({ move: direction, best: best.direction });
  return sentences(practiceText.wasBest({ move: direction }), plan && describePlan(plan));
}
