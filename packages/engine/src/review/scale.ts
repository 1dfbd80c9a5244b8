import type { Grade, RatedMove } from '../types.ts';
import type { GradedMove } from './types.ts';

type Loss = Pick<GradedMove, 'chance' | 'cost' | 'points' | 'pointsLost'>;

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

export function isMistake(grade: Grade): boolean {
  return grade === 'mistake' || grade === 'blunder';
}

/** The share, from 0 to 1, that a move threw away: of its points to come, or else of its chances. */
export function shareLost({ chance, cost, points, pointsLost }: Loss): number {
  if (points === undefined || pointsLost === undefined) {
    return cost / Math.max(chance + cost, LEAST_STAKE);
  }
  return pointsLost / Math.max(points + pointsLost, LEAST_POINTS_AT_STAKE);
}

export function lossOf({ chance, points }: RatedMove, best: RatedMove): Loss {
  return {
    chance,
    cost: Math.max(best.chance - chance, 0),
    ...(points !== undefined && { points, pointsLost: Math.max((best.points ?? 0) - points, 0) }),
  };
}

export function gradeOf(move: RatedMove, best: RatedMove): Grade {
  if (move.value >= best.value) return 'best';
  const share = shareLost(lossOf(move, best));
  if (share < INACCURACY) return 'good';
  // A gamble is no fault where it is the best play, but one that costs is the worst kind.
  if (share >= BLUNDER || (move.risk > 0 && best.risk === 0)) return 'blunder';
  return share >= MISTAKE ? 'mistake' : 'inaccuracy';
}
