import type { Grade, RatedMove } from './analysis.ts';
import type { GradedMove } from './types.ts';

type Loss = Pick<GradedMove, 'chance' | 'cost' | 'points' | 'pointsLost'>;

/** The harm that a move must do to get each grade. */
const BLUNDER = 0.15;
const MISTAKE = 0.05;
const INACCURACY = 0.015;
/** The quick pass cannot tell moves apart more finely than this. */
export const NOISE = 0.002;

/** In a position that is lost anyway, shares of next to nothing are noise. */
const LEAST_STAKE = 0.1;
const LEAST_POINTS_AT_STAKE = 100;
/** A person is in about this much danger even where the AI would be in next to none. */
const LEAST_DANGER = 0.1;
/** Multiples of a danger below this mean nothing. */
const NO_DANGER = 1e-4;

/** The share, from 0 to 1, that a move threw away: of its points to come, or else of its chances. */
function shareLost({ chance, cost, points, pointsLost }: Loss): number {
  if (points === undefined || pointsLost === undefined) {
    return cost / Math.max(chance + cost, LEAST_STAKE);
  }
  return pointsLost / Math.max(points + pointsLost, LEAST_POINTS_AT_STAKE);
}

/** The share that it would have cost a player in the least danger, by how far it multiplied that. */
function shareRisked({ chance, cost, points }: Loss): number {
  if (points !== undefined) return 0;
  const danger = 1 - chance + NO_DANGER;
  return Math.min(LEAST_DANGER * Math.log(danger / Math.max(danger - cost, NO_DANGER)), BLUNDER);
}

/** What grades and accuracy go by, from 0 to 1. */
export function harmOf(loss: Loss): number {
  return Math.max(shareLost(loss), shareRisked(loss));
}

/** Whether a move threw away a mistake's worth even with the AI to play on. */
export function isCostly(loss: Loss): boolean {
  return shareLost(loss) >= MISTAKE;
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
  const loss = lossOf(move, best);
  const harm = harmOf(loss);
  if (harm < INACCURACY) return 'good';
  // A gamble is no fault where it is the best play, but one that costs is the worst kind.
  if (shareLost(loss) >= BLUNDER || (move.risk > 0 && best.risk === 0)) return 'blunder';
  return harm >= MISTAKE ? 'mistake' : 'inaccuracy';
}
