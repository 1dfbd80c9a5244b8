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

export function isMarkedDown(grade: Grade): boolean {
  return grade !== 'best' && grade !== 'good';
}

/** The share of its chances, from 0 to 1, that a move threw away. */
export function shareLost({ chance, cost }: Pick<GradedMove, 'chance' | 'cost'>): number {
  return cost / Math.max(chance + cost, LEAST_STAKE);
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

  const { chance, risk } = move;
  const safeMove = risk > 0 ? moves.find((other) => other.risk === 0) : undefined;
  const top = moves[0].value > move.value ? moves[0] : move;
  // A gamble that had a safe alternative is a blunder, so the better move shown must be safe.
  const best = safeMove ?? top;
  const cost = Math.max(best.chance - chance, 0);
  const grade = safeMove
    ? 'blunder'
    : best === move
      ? 'best'
      : gradeOf(shareLost({ chance, cost }));
  return {
    played,
    best: best.direction,
    grade,
    chance,
    cost,
    risk,
    evaluator,
    ...(missing && { missing }),
  };
}

function gradeOf(share: number): Grade {
  if (share >= BLUNDER) return 'blunder';
  if (share >= MISTAKE) return 'mistake';
  return share >= INACCURACY ? 'inaccuracy' : 'good';
}
