import { isMarkedDown, isMistake } from '../grades.ts';
import type { GradedMove } from '../types.ts';
import { stakeOf } from './stake.ts';

const MOST = 5;
/** Moves this close are one moment, and so are those a little further apart that miss one idea. */
const SAME_MOMENT = 8;
const SAME_IDEA = 30;
/** A move that cost its player less than this share of what the costliest did turned nothing. */
const LEAST_SHARE = 0.1;

/** Where the player's own stake is unknown, mistakes go first, however little was left to lose. */
function byWeight(one: GradedMove, other: GradedMove): number {
  const [ofOne, ofOther] = [stakeOf(one), stakeOf(other)];
  if (ofOne.tile && ofOther.tile) return ofOther.cost - ofOne.cost;
  const severity = Number(isMistake(other.grade)) - Number(isMistake(one.grade));
  return severity || (other.pointsLost ?? other.cost) - (one.pointsLost ?? one.cost);
}

/** The costliest move of each of a few different moments, led by the one that lost the game. */
export function rankTurningPoints(moves: readonly GradedMove[], fatal?: number): number[] {
  const isRepeat = (index: number, earlier: number): boolean => {
    const [one, other] = [moves[index], moves[earlier]];
    const isSameIdea = one.best === other.best && one.reason?.kind === other.reason?.kind;
    return Math.abs(index - earlier) <= (isSameIdea ? SAME_IDEA : SAME_MOMENT);
  };
  const candidates = [...moves.keys()]
    .filter((index) => isMarkedDown(moves[index].grade))
    .sort((one, other) => byWeight(moves[one], moves[other]));

  // On the player's own scale the costliest move leads, whatever came of it.
  const chosen = fatal === undefined || stakeOf(moves[fatal]).tile ? [] : [fatal];
  for (const index of candidates) {
    const { tile, cost } = stakeOf(moves[index]);
    const isSlight = tile && cost < LEAST_SHARE * stakeOf(moves[candidates[0]]).cost;
    if (chosen.length === MOST || isSlight) break;
    if (!chosen.some((earlier) => isRepeat(index, earlier))) chosen.push(index);
  }
  return chosen;
}
