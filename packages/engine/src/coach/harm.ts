// How much a move loses against a better one. Grades, accuracy and a player's chance all follow from it.
import type { SearchedMove } from '../search/types.ts';
import type { Position } from './position.ts';
import type { GradedMove } from './types.ts';

/** What a move left, and how much more the better one would have. A verdict is one. */
export type Loss = Pick<GradedMove, 'chance' | 'cost' | 'points' | 'pointsLost'> & {
  readonly stake?: { readonly kind: string };
};

/** The least harm that earns each grade. Two levels often disagree by less than the first. */
export const HARM = { good: 0.005, inaccuracy: 0.015, mistake: 0.04, blunder: 0.15 };
/** A quick look cannot tell moves apart more finely than this. */
export const NOISE = 0.002;
export const NEXT_TO_NOTHING = 0.001;
/**
 * In a position that is lost anyway, shares of next to nothing are noise, so at least this much counts
 * as at stake. In the last endgames a small chance is all that anyone plays for.
 */
const LEAST_STAKE = { chance: 0.1, twin: 0.01, points: 100 };
/** A person is in about this much danger even where the AI would be in next to none. */
const PERSONS_DANGER = 0.1;
/** Multiples of a danger below this mean nothing. */
const NO_DANGER = 1e-4;
/** This much harm on the average move makes an accuracy of 50. */
const HALF_ACCURACY_HARM = 0.003;

export function lossOf(
  { twin }: Position,
  { chance, points }: SearchedMove,
  better: SearchedMove,
): Loss {
  const cost = Math.max(better.chance - chance, 0);
  if (points === undefined)
    return twin ? { chance, cost, stake: { kind: 'twin' } } : { chance, cost };
  return { chance, cost, points, pointsLost: Math.max((better.points ?? 0) - points, 0) };
}

/** The share, from 0 to 1, that a move threw away: of its points to come, or else of its chance. */
export function shareLost({ chance, cost, points, pointsLost = 0, stake }: Loss): number {
  if (points !== undefined) return pointsLost / Math.max(points + pointsLost, LEAST_STAKE.points);
  return cost / Math.max(chance + cost, LEAST_STAKE[stake?.kind === 'twin' ? 'twin' : 'chance']);
}

/** Whether the better move wins for sure. Its two parts may each have been rounded for storing. */
export const isBesideWin = ({ chance, cost }: Loss): boolean => chance + cost > 1 - 2e-6;

/** The natural logarithm of how far a move multiplied the danger. */
export function dangerRaised(loss: Loss): number {
  // Beside a sure win, any danger at all would be a vast multiple.
  if (loss.points !== undefined || isBesideWin(loss)) return 0;
  const danger = 1 - loss.chance + NO_DANGER;
  return Math.log(danger / Math.max(danger - loss.cost, NO_DANGER));
}

/** From 0 to 1. Early on the AI survives almost anything, so the danger's multiple counts too. */
export function harmOf(loss: Loss): number {
  return Math.max(shareLost(loss), Math.min(PERSONS_DANGER * dangerRaised(loss), HARM.blunder));
}

/** Whether the search cannot tell a move from the better one. */
export function isTie(position: Position, move: SearchedMove, better: SearchedMove): boolean {
  if (move.value >= better.value) return true;
  if (better.winsIn !== undefined || move.risk > better.risk) return false;
  const loss = lossOf(position, move, better);
  return harmOf(loss) < (shareLost(loss) <= NEXT_TO_NOTHING ? HARM.inaccuracy : HARM.good);
}

/** From 0 to 100, over the moves that were judged. */
export function accuracyOf(moves: readonly GradedMove[]): number | null {
  const judged = moves.filter(({ grade }) => grade);
  if (judged.length === 0) return null;
  const harm = judged.reduce((sum, move) => sum + Math.max(harmOf(move) - NOISE, 0), 0);
  return (100 * HALF_ACCURACY_HARM) / (HALF_ACCURACY_HARM + harm / judged.length);
}
