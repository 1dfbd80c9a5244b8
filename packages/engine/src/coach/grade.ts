import { checkChoice } from '../board/arguments.ts';
import { KibitzError } from '../board/errors.ts';
import { countEmpty } from '../board/grid.ts';
import { DIRECTIONS, type Direction } from '../board/types.ts';
import type { Level, SearchedMove, SearchResult } from '../search/types.ts';
import type { Analysis, RatedMove } from './analysis.ts';
import { analysisOf } from './analyze.ts';
import { withYours } from './forecast/yours.ts';
import { isMarkedDown } from './grades.ts';
import { glanceAt, isUnsure, type Judgement, judge } from './judge.ts';
import { planOf } from './plan.ts';
import type { Position } from './position.ts';
import { rank } from './ranking.ts';
import { remarkOn } from './reasons/remark.ts';
import { isCostly, lossOf } from './scale.ts';
import type { GradedMove } from './types.ts';

/** With so few empty cells, a quick look can miss a trap. */
const CROWDED = 1;

/** The moves as the judgements left them. The best stays first, and no other passes it. */
function revised(result: SearchResult, judgements: readonly Judgement[]): SearchResult {
  const changed = judgements.flatMap(({ move, better }) => [move, better]);
  const [best, ...others] = result.moves.map(
    (move) => changed.find((other) => other.direction === move.direction && other !== move) ?? move,
  );
  const capped = others.map((move) => ({ ...move, value: Math.min(move.value, best.value) }));
  capped.sort((one, other) => other.value - one.value);
  return { ...result, moves: best ? [best, ...capped] : [] };
}

function ratingOf<Move extends Pick<RatedMove, 'direction'>>(
  moves: readonly Move[],
  played: Direction,
): Move {
  const move = moves.find(({ direction }) => direction === played);
  if (!move) throw new KibitzError('illegal-move', `${played} does not change this board`);
  return move;
}

/** An analysis that also says what the coach would of each move. */
export function explain(position: Position): Analysis {
  const { level } = position.question;
  const result = rank(position, level);
  const judgements = result.moves.map((move) => judge(position, level, result.moves, move));
  const analysis = analysisOf(position, revised(result, judgements));
  const moves = analysis.moves.map((move) => {
    const judgement = judgements[result.moves.indexOf(ratingOf(result.moves, move.direction))];
    return { ...move, grade: judgement.grade, ...remarkOn(position, judgement) };
  });
  const plan = result.moves.length > 0 && planOf(position, result.moves, result.moves[0]);
  const unsure = isUnsure(position, result.moves);
  return { ...analysis, moves, ...(plan && { plan }), ...(unsure && { unsure }) };
}

/**
 * Looks as deeply as the verdict deserves. Only the question's own level calls a move less than
 * `best`, so the move that a hint names never is.
 */
function examine(position: Position, played: Direction): [Level, SearchResult] {
  const { level, grid } = position.question;
  const lookAt = (depth: Level): [Level, SearchResult] => [depth, rank(position, depth)];
  const gradeIn = ([, { moves }]: [Level, SearchResult]): GradedMove['grade'] =>
    glanceAt(position, moves, ratingOf(moves, played)).grade;

  const quick = lookAt('fast');
  const isBest = gradeIn(quick) === 'best';
  const [best, second] = quick[1].moves;
  if (level === 'fast' || !second) return quick;

  const isCrowded = countEmpty(grid) <= CROWDED;
  if (isBest && !isCrowded && !isCostly(lossOf(second, best))) return quick;
  if (!isCrowded && level !== 'normal') {
    const closer = lookAt('normal');
    if (gradeIn(closer) === 'best') return closer;
  }
  const full = lookAt(level);
  // A small board's network can be some percent out, which a deeper look cheaply corrects.
  const mayAppeal = level === 'normal' && best.points !== undefined && isMarkedDown(gradeIn(full));
  const appeal = mayAppeal ? lookAt('strong') : full;
  return isMarkedDown(gradeIn(appeal)) ? full : appeal;
}

export function gradeMove(position: Position, played: Direction): GradedMove {
  checkChoice('the played move', played, DIRECTIONS);
  const [level, result] = examine(position, played);
  const judgement = judge(position, level, result.moves, ratingOf(result.moves, played));
  const { grade } = judgement;
  const better: SearchedMove = grade === 'best' ? judgement.move : judgement.better;
  const unskilled = { ...position, question: { ...position.question, skill: undefined } };
  const analysis = analysisOf(unskilled, revised(result, [judgement]));
  const [move, best] = [played, better.direction].map((way) => ratingOf(analysis.moves, way));

  const reaches: Partial<Record<Direction, number>> = {};
  for (const { direction, reach } of analysis.moves) reaches[direction] = reach;
  const isFault = (other: SearchedMove): boolean =>
    isMarkedDown(glanceAt(position, result.moves, other).grade);
  const plan = isMarkedDown(grade) && planOf(position, result.moves, better);
  const { builds: _, ...loss } = lossOf(
    judgement.move,
    judgement.move.winsIn === undefined ? better : judgement.move,
  );
  const verdict: GradedMove = {
    played,
    best: best.direction,
    grade,
    ...remarkOn(position, judgement),
    ...(plan && { plan }),
    ...loss,
    risk: move.risk,
    target: analysis.target,
    reach: move.reach,
    reaches,
    evaluator: analysis.evaluator,
    ...(move.builds && {
      builds: move.builds,
      buildsCost: Math.max((best.builds?.chance ?? 0) - move.builds.chance, 0),
      ...(better.twin && !isMarkedDown(grade) && !result.moves.some(isFault) && { anyMove: true }),
    }),
    ...(isUnsure(position, result.moves) && { unsure: true }),
    ...(move.exact && best.exact && { exact: true }),
    ...(analysis.unchecked && { unchecked: true }),
    ...(analysis.missing && { missing: analysis.missing }),
  };
  const { skill } = position.question;
  return skill === undefined ? verdict : withYours(verdict, position, skill);
}
