import { checkChoice } from '../board/arguments.ts';
import { KibitzError } from '../board/errors.ts';
import { countEmpty } from '../board/grid.ts';
import type { Mover } from '../board/mover.ts';
import { DIRECTIONS, type Direction } from '../board/types.ts';
import type { Question } from '../search/question.ts';
import type { Analysis, RatedMove } from './analysis.ts';
import type { Analyst } from './analyst.ts';
import { isMarkedDown } from './grades.ts';
import { noteAgainst, reasonAgainst } from './reasons.ts';
import { gradeOf, harmOf, isCostly, lossOf, NOISE } from './scale.ts';
import type { GradedMove } from './types.ts';

export interface Coach {
  readonly analyst: Analyst;
  readonly mover: Mover;
}

/** The heuristic sees no danger in a move with this chance, so its order of moves is only taste. */
const HEURISTIC_BLIND_FROM = 0.99;
/** With so few empty cells, a quick look can miss a trap. */
const CROWDED = 1;

function isUnsure({ evaluator, moves }: Analysis): boolean {
  const isBlind = ({ chance, value }: RatedMove): boolean =>
    chance >= HEURISTIC_BLIND_FROM && value < 1;
  return evaluator === 'heuristic' && moves.length > 1 && moves.every(isBlind);
}

function remarksOn(
  mover: Mover,
  question: Question,
  analysis: Analysis,
  move: RatedMove,
): Pick<GradedMove, 'grade' | 'reason'> {
  const [best] = analysis.moves;
  const grade = gradeOf(move, best);
  if (grade === 'best' || harmOf(lossOf(move, best)) <= NOISE) return { grade };
  if (isUnsure(analysis)) return { grade: 'good' };
  const reason = (grade === 'good' ? noteAgainst : reasonAgainst)(mover, question, move, best);
  return { grade, ...(reason && { reason }) };
}

/** An analysis that also says what the coach would of each move. */
export async function explain({ analyst, mover }: Coach, question: Question): Promise<Analysis> {
  const analysis = await analyst(question);
  const moves = analysis.moves.map((move) => ({
    ...move,
    ...remarksOn(mover, question, analysis, move),
  }));
  return { ...analysis, moves, ...(isUnsure(analysis) && { unsure: true }) };
}

function ratingOf({ moves }: Analysis, played: Direction): RatedMove {
  const move = moves.find(({ direction }) => direction === played);
  if (!move) throw new KibitzError('illegal-move', `${played} does not change this board`);
  return move;
}

/**
 * Looks as deeply as the verdict deserves. Only the question's own level finds fault with a move,
 * so none is ever found with the move that a hint names.
 */
async function examine(
  { analyst, mover }: Coach,
  question: Question,
  played: Direction,
): Promise<Analysis> {
  function isBlamed(analysis: Analysis): boolean {
    const { grade, reason } = remarksOn(mover, question, analysis, ratingOf(analysis, played));
    return isMarkedDown(grade) || reason !== undefined;
  }

  const quick = await analyst({ ...question, level: 'fast' });
  const isSuspect = isBlamed(quick);
  const [best, second] = quick.moves;
  if (question.level === 'fast' || !second) return quick;

  const isCritical = isSuspect || countEmpty(question.grid) <= CROWDED;
  if (!isCritical && !isCostly(lossOf(second, best))) return quick;
  if (!isCritical && question.level !== 'normal') {
    const closer = await analyst({ ...question, level: 'normal' });
    if (!isBlamed(closer)) return closer;
  }
  const full = await analyst(question);
  // A small board's network can be some percent out, which a deeper look cheaply corrects.
  const mayAppeal = question.level === 'normal' && best.points !== undefined && isBlamed(full);
  const appeal = mayAppeal ? await analyst({ ...question, level: 'strong' }) : full;
  return isBlamed(appeal) ? full : appeal;
}

export async function gradeMove(
  coach: Coach,
  question: Question,
  played: Direction,
): Promise<GradedMove> {
  checkChoice('the played move', played, DIRECTIONS);
  const analysis = await examine(coach, question, played);
  const { moves, target, evaluator, missing } = analysis;
  const move = ratingOf(analysis, played);
  const best = moves[0].value > move.value ? moves[0] : move;
  const reaches: Partial<Record<Direction, number>> = {};
  for (const { direction, reach } of moves) reaches[direction] = reach;
  return {
    played,
    best: best.direction,
    ...remarksOn(coach.mover, question, analysis, move),
    ...lossOf(move, best),
    risk: move.risk,
    target,
    reach: move.reach,
    reaches,
    evaluator,
    ...(isUnsure(analysis) && { unsure: true }),
    ...(move.exact && best.exact && { exact: true }),
    ...(missing && { missing }),
  };
}
