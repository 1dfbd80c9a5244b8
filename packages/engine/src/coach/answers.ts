// The three questions that a caller can ask of a position. Each is a view of one judgement.
import { checkChoice } from '../board/arguments.ts';
import { KibitzError } from '../board/errors.ts';
import { DIRECTIONS, type Direction } from '../board/types.ts';
import { isMarkedDown } from './grades.ts';
import type { Judgement } from './grading.ts';
import { lossOf } from './harm.ts';
import { type Judged, judge, search } from './judge.ts';
import { planOf } from './plan.ts';
import { withYours } from './player/chance.ts';
import type { Position } from './position.ts';
import { remarkOn } from './reasons/remark.ts';
import { analysisOf } from './stake.ts';
import type { Analysis, GradedMove, RatedMove } from './types.ts';

export function analyze(position: Position): Analysis {
  const { skill } = position.question;
  // A player's chance follows from the grades.
  return analysisOf(position, skill === undefined ? search(position) : judge(position), skill);
}

type Words = Pick<RatedMove, 'grade' | 'reason' | 'cells' | 'better' | 'instead'>;

function wordsOn(position: Position, { moves }: Judged, judgement: Judgement | undefined): Words {
  if (!judgement) return {};
  const { move, better, grade } = judgement;
  const words = { grade, ...remarkOn(position, judgement) };
  if (!isMarkedDown(grade)) return words;
  const instead = planOf(position, moves, better, move);
  return { ...words, better: better.direction, ...(instead && { instead }) };
}

/** An analysis that also says what the coach would of each move. */
export function explain(position: Position): Analysis {
  const judged = judge(position);
  const analysis = analysisOf(position, judged, position.question.skill);
  const moves = analysis.moves.map((move, at) => ({
    ...move,
    ...wordsOn(position, judged, judged.judgements[at]),
  }));
  const plan = moves.length > 0 && planOf(position, judged.moves, judged.moves[0]);
  return { ...analysis, moves, ...(plan && { plan }) };
}

export function gradeMove(position: Position, played: Direction): GradedMove {
  checkChoice('the played move', played, DIRECTIONS);
  const judged = judge(position, played);
  const { moves, judgements } = judged;
  const at = moves.findIndex(({ direction }) => direction === played);
  if (at < 0) throw new KibitzError('illegal-move', `${played} does not change this board`);

  const analysis = analysisOf(position, judged, undefined);
  const { target, evaluator, unsure, unchecked, missing } = analysis;
  const better = judgements.at(at)?.better ?? moves[at];
  const [move, best] = [analysis.moves[at], analysis.moves[moves.indexOf(better)]];
  const { stake, risk, reach, builds } = move;
  const { stake: _, ...loss } = lossOf(position, moves[at], better);
  const { instead, better: __, ...words } = wordsOn(position, judged, judgements.at(at));
  const reaches: Partial<Record<Direction, number>> = {};
  for (const each of analysis.moves) reaches[each.direction] = each.reach;
  const isAnyMove = position.twin && !judgements.some(({ grade }) => isMarkedDown(grade));

  const verdict: GradedMove = {
    played,
    best: best.direction,
    ...words,
    ...(instead && { plan: instead }),
    ...(stake && { stake }),
    ...loss,
    risk,
    target,
    reach,
    reaches,
    evaluator,
    ...(builds && { builds, buildsCost: Math.max((best.builds?.chance ?? 0) - builds.chance, 0) }),
    ...(isAnyMove && { anyMove: true }),
    ...(move.exact && best.exact && { exact: true }),
    ...(unsure && { unsure }),
    ...(unchecked && { unchecked }),
    ...(missing && { missing }),
  };
  const { skill } = position.question;
  return skill === undefined ? verdict : withYours(verdict, position, skill);
}
