import { checkChoice } from '../arguments.ts';
import { KibitzError } from '../errors.ts';
import type { Analyst } from '../evaluators/analyst.ts';
import type { Question } from '../search/question.ts';
import { type Analysis, DIRECTIONS, type Direction } from '../types.ts';
import type { Grade, GradedMove } from './types.ts';

export const GRADES: readonly Grade[] = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'];

/** The share of the best move's chance that a move must throw away to get each grade. */
const BLUNDER = 0.15;
const MISTAKE = 0.05;
const INACCURACY = 0.015;
/** In a position that is lost anyway, shares of next to nothing are noise. */
const LEAST_STAKE = 0.1;
const LEAST_POINTS_AT_STAKE = 100;

export function isMarkedDown(grade: Grade): boolean {
  return grade !== 'best' && grade !== 'good';
}

/** The share, from 0 to 1, that a move threw away: of its points to come, or else of its chances. */
export function shareLost(
  move: Pick<GradedMove, 'chance' | 'cost' | 'points' | 'pointsLost'>,
): number {
  const { chance, cost, points, pointsLost } = move;
  if (points === undefined || pointsLost === undefined) {
    return cost / Math.max(chance + cost, LEAST_STAKE);
  }
  return pointsLost / Math.max(points + pointsLost, LEAST_POINTS_AT_STAKE);
}

export async function gradeMove(
  analyst: Analyst,
  question: Question,
  played: Direction,
): Promise<GradedMove> {
  checkChoice('the played move', played, DIRECTIONS);
  const quick = judge(await analyst({ ...question, level: 'fast' }), played);
  if (!isMarkedDown(quick.grade) || question.level === 'fast') return quick;
  return judge(await analyst(question), played);
}

function judge({ moves, evaluator, missing }: Analysis, played: Direction): GradedMove {
  const move = moves.find(({ direction }) => direction === played);
  if (!move) throw new KibitzError('illegal-move', `${played} does not change this board`);

  const best = moves[0].value > move.value ? moves[0] : move;
  const { chance, risk, points } = move;
  const loss = {
    chance,
    cost: Math.max(best.chance - chance, 0),
    ...(points !== undefined && { points, pointsLost: Math.max((best.points ?? 0) - points, 0) }),
  };
  // A gamble is no fault where it is the best play, but one that costs is the worst kind.
  const wasNeedless = risk > 0 && best.risk === 0 && shareLost(loss) >= INACCURACY;
  const grade = best === move ? 'best' : wasNeedless ? 'blunder' : gradeOf(shareLost(loss));
  return {
    played,
    best: best.direction,
    grade,
    ...loss,
    risk,
    evaluator,
    ...(move.exact && best.exact && { exact: true }),
    ...(missing && { missing }),
  };
}

function gradeOf(share: number): Grade {
  if (share >= BLUNDER) return 'blunder';
  if (share >= MISTAKE) return 'mistake';
  return share >= INACCURACY ? 'inaccuracy' : 'good';
}
