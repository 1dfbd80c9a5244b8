import { isMarkedDown, isMistake } from './grades.ts';
import type { GradedMove } from './types.ts';

const MOST = 5;
/** Moves this close are one moment, and so are those a little further apart that miss one idea. */
const SAME_MOMENT = 8;
const SAME_IDEA = 30;

/** Mistakes go before inaccuracies, however little was left to lose. */
function byWeight(one: GradedMove, other: GradedMove): number {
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

  const chosen = fatal === undefined ? [] : [fatal];
  for (const index of candidates) {
    if (chosen.length === MOST) break;
    if (!chosen.some((earlier) => isRepeat(index, earlier))) chosen.push(index);
  }
  return chosen;
}
