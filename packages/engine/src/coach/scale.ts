import type { SearchedMove } from '../search/types.ts';
import type { Builds, Grade } from './analysis.ts';

/** What a move left, and how much more the best would have. */
export interface Loss {
  readonly chance: number;
  readonly cost: number;
  readonly points?: number;
  readonly pointsLost?: number;
  readonly builds?: Omit<Builds, 'chance'>;
}

/** The harm that a move must do to get each grade. */
const BLUNDER = 0.15;
const MISTAKE = 0.04;
/** The small boards' networks can be a few percent out, so there it takes more. */
const MISTAKE_IN_POINTS = 0.05;
const INACCURACY = 0.015;
/** The quick pass cannot tell moves apart more finely than this. */
export const NOISE = 0.002;
/** Two levels often disagree by this much harm, and by a good move's where next to nothing is at stake. */
const TIE = 0.005;
export const NEXT_TO_NOTHING = 0.001;
/** A table has no noise, so it allows a move to lose a smaller share than a search does. */
const EXACT_SLACK = 0.005;

/** In a position that is lost anyway, shares of next to nothing are noise. */
const LEAST_STAKE = 0.1;
/** Perfect play mostly fails in the last endgames, so there a small chance is all that is played for. */
const LEAST_STAKE_IN_ENDGAME = 0.01;
const LEAST_POINTS_AT_STAKE = 100;
/** A person is in about this much danger even where the AI would be in next to none. */
const LEAST_DANGER = 0.1;
/** Multiples of a danger below this mean nothing. */
const NO_DANGER = 1e-4;
/** Two chances that add up to 1 still pass this when each has been rounded. */
const SURE = 1 - 2e-6;

/** The share, from 0 to 1, that a move threw away: of its points to come, or else of its chances. */
function shareLost({ chance, cost, points, pointsLost, builds }: Loss): number {
  if (points === undefined || pointsLost === undefined) {
    const isEndgame = builds && !builds.first;
    return cost / Math.max(chance + cost, isEndgame ? LEAST_STAKE_IN_ENDGAME : LEAST_STAKE);
  }
  return pointsLost / Math.max(points + pointsLost, LEAST_POINTS_AT_STAKE);
}

/** The share that it would have cost a player in the least danger, by how far it multiplied that. */
function shareRisked({ chance, cost, points }: Loss): number {
  // Beside a sure win, any danger at all would be a vast multiple.
  if (points !== undefined || chance + cost > SURE) return 0;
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

export function lossOf({ chance, points, twin }: SearchedMove, best: SearchedMove): Loss {
  const cost = Math.max(best.chance - chance, 0);
  if (points === undefined)
    return twin ? { chance, cost, builds: { tile: twin } } : { chance, cost };
  return { chance, cost, points, pointsLost: Math.max((best.points ?? 0) - points, 0) };
}

/** Whether the search cannot tell a move from the best. */
export function isTie(move: SearchedMove, best: SearchedMove): boolean {
  if (move.value >= best.value) return true;
  if (best.winsIn !== undefined || move.risk > best.risk) return false;
  const loss = lossOf(move, best);
  return harmOf(loss) < (shareLost(loss) <= NEXT_TO_NOTHING ? INACCURACY : TIE);
}

export function gradeOf(move: SearchedMove, best: SearchedMove): Grade {
  const exactShare = move.exact && best.exact ? 1 - move.exact.chance / best.exact.chance : 0;
  if (isTie(move, best) && !(exactShare > NEXT_TO_NOTHING && move.value < best.value))
    return 'best';
  if (move.winsIn !== undefined) return 'good';
  const loss = lossOf(move, best);
  const harm = harmOf(loss);
  if (harm < INACCURACY) return exactShare > EXACT_SLACK ? 'inaccuracy' : 'good';
  // A gamble is no fault where it is the best play, but one that costs is the worst kind.
  if (shareLost(loss) >= BLUNDER || (move.risk > 0 && best.risk === 0)) return 'blunder';
  return harm >= (move.points === undefined ? MISTAKE : MISTAKE_IN_POINTS)
    ? 'mistake'
    : 'inaccuracy';
}
