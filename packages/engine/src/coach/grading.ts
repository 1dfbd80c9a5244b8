// The one place where a move gets its grade: by its harm, with a short list of exceptions.

import { formationOf } from '../evaluators/formation/names.ts';
import type { SearchedMove } from '../search/types.ts';
import { GRADES } from './grades.ts';
import { HARM, harmOf, isTie, lossOf, NEXT_TO_NOTHING, shareLost } from './harm.ts';
import type { Position } from './position.ts';
import { isCornered, LARGE, largestOf } from './shape.ts';
import type { Grade } from './types.ts';

/** A move, the one that it is measured against, and its grade. A `best` move is measured against itself. */
export interface Judgement {
  readonly move: SearchedMove;
  readonly better: SearchedMove;
  readonly grade: Grade;
}

/** So much more risk of losing at once is worth a warning, and is the reason for it. */
export const GRAVE_RISK = 0.2;
/** A network of points can be a few percent out, so there a mistake takes more harm. */
const MISTAKE_IN_POINTS = 0.05;
/** A formation is no longer worth keeping once that costs this share of the best move's chance. */
const FORMATION_LOST = 0.5;

/** The best move, but a player who keeps a snake or a block is judged within it. */
function yardstickOf({ question, after }: Position, moves: readonly SearchedMove[]): SearchedMove {
  const [best] = moves;
  const formation = formationOf(question.grid);
  if (best.winsIn !== undefined || (formation !== 'snake' && formation !== 'block')) return best;
  const keeps = ({ direction, exact }: SearchedMove): boolean =>
    exact !== undefined || formationOf(after(direction)) === formation;
  const kept = moves.find(keeps) ?? best;
  const price = best.chance - kept.chance;
  return price <= Math.min(FORMATION_LOST * best.chance, GRAVE_RISK) ? kept : best;
}

export function givesUpCorner(
  { after }: Position,
  move: SearchedMove,
  better: SearchedMove,
): boolean {
  if (move === better || move.winsIn !== undefined || move.risk === 1) return false;
  const [left, kept] = [after(move.direction), after(better.direction)];
  const largest = largestOf(left);
  return largest >= LARGE && largest === largestOf(kept) && !isCornered(left) && isCornered(kept);
}

function gradeByHarm(position: Position, move: SearchedMove, better: SearchedMove): Grade {
  if (isTie(position, move, better)) return 'best';
  const loss = lossOf(position, move, better);
  if (shareLost(loss) >= HARM.blunder) return 'blunder';
  const harm = harmOf(loss);
  const mistake = move.points === undefined ? HARM.mistake : MISTAKE_IN_POINTS;
  return harm >= mistake ? 'mistake' : harm >= HARM.inaccuracy ? 'inaccuracy' : 'good';
}

const worseOf = (one: Grade, other: Grade): Grade =>
  GRADES.indexOf(one) > GRADES.indexOf(other) ? one : other;

function gradeOf(position: Position, move: SearchedMove, better: SearchedMove): Grade {
  if (move.value >= better.value) return 'best';
  // A win that takes longer is still a win.
  if (move.winsIn !== undefined) return 'good';
  const grade = gradeByHarm(position, move, better);

  // A gamble is no fault where it is the best play, but one that costs is the worst kind.
  const costs = grade !== 'best' && grade !== 'good';
  if (costs && move.risk > 0 && better.risk === 0) return 'blunder';
  if (move.risk - better.risk >= GRAVE_RISK) return worseOf(grade, 'mistake');

  // A table has no noise, so it allows less than a search does.
  if (move.exact && better.exact) {
    const share = 1 - move.exact.chance / better.exact.chance;
    return worseOf(
      grade,
      share > HARM.good ? 'inaccuracy' : share > NEXT_TO_NOTHING ? 'good' : 'best',
    );
  }

  // The AI mends a lost corner, and people do not. The small boards are often best played without one.
  if (!givesUpCorner(position, move, better)) return grade;
  const hadCorner = move.points === undefined && isCornered(position.question.grid);
  return worseOf(grade, costs && hadCorner ? 'mistake' : 'good');
}

/**
 * Grades moves that are listed best first, and never better than the one before. `cleared` are known to
 * be as good as the best, and so is any move that ranks above one of them.
 */
export function gradeAll(
  position: Position,
  moves: readonly SearchedMove[],
  cleared: readonly SearchedMove[] = [],
): Judgement[] {
  if (moves.length === 0) return [];
  const better = yardstickOf(position, moves);
  const lastBest = moves.findLastIndex(
    (move) => move === better || cleared.some(({ direction }) => direction === move.direction),
  );
  let grade: Grade = 'best';
  return moves.map((move, at) => {
    if (at > lastBest) grade = worseOf(grade, gradeOf(position, move, better));
    return { move, better: grade === 'best' ? move : better, grade };
  });
}
