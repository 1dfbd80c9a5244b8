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
import { formatCount } from '../words/numbers.ts';
import { labelOdds, listOdds, type OddsList } from '../words/odds.ts';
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

export function lessonAgainst({ board, fourRate, goal, moves }: Judged, wrong: Direction): Lesson {
  return { board, best: moves[0].direction, played: wrong, options: { fourRate, goal } };
}

/** The move that was made, and the best beside it if that was better. */
export function marksOf({ moves: [best] }: Judged, move: Rating): Mark[] {
  const yours: Mark = { direction: move.direction, label: practiceText.yours(), grade: move.grade };
  if (isRight(move)) return [yours];
  return [yours, { direction: best.direction, label: gradeText.best(), grade: 'best' }];
}

/** A stored puzzle may have a table's value with no `builds` beside it. */
function oddsIn(position: Judged): OddsList | undefined {
  if (position.evaluator === 'heuristic') return undefined;
  const moves = position.moves.map((move) => ({
    ...(move.exact && { builds: move.exact }),
    ...move,
  }));
  const list = listOdds({ ...position, moves });
  return list?.odds.every(({ tile }) => tile === list.odds[0].tile) ? list : undefined;
}

export function valuesOf(position: Judged): Values {
  const { moves } = position;
  const listed = (caption: string, label: (move: Rating, at: number) => string): Values => ({
    caption,
    moves: moves.map((move, at) => ({
      direction: move.direction,
      grade: move.grade,
      label: label(move, at),
    })),
  });
  if (moves[0].points !== undefined) {
    return listed(practiceText.pointsToCome(), ({ points = 0 }) =>
      formatCount(Math.round(Number(points.toPrecision(3)))),
    );
  }
  const list = oddsIn(position);
  if (!list) return listed(practiceText.grades(), ({ grade }) => gradeText[grade]());
  const labels = list.odds.map(labelOdds);
  // Grades look further ahead than the tile, so two like figures can hide a difference.
  return listed(list.caption, (move, at) =>
    !isRight(move) && labels[at] === labels[0] ? practiceText.riskier() : labels[at],
  );
}

/** The coach's word on a move that was not right. */
export function describeMiss(position: Judged, move: Rating): string {
  const { moves, plan } = position;
  const odds = oddsIn(position)?.odds;
  return describeFault({
    ...move,
    played: move.direction,
    best: moves[0].direction,
    ...(plan && { plan }),
    odds: [odds?.[0], odds?.[moves.indexOf(move)]],
    pointsLost: Math.max((moves[0].points ?? 0) - (move.points ?? 0), 0),
  });
}

export function describeMatch({ moves: [best], plan }: Judged, move: Rating): string {
  const { direction } = move;
  if (move.reason) return describeNote(direction, move.reason);
  if (move !== best) return practiceText.aboutAsGood({ move: direction, best: best.direction });
  return sentences(practiceText.wasBest({ move: direction }), plan && describePlan(plan));
}
