import type { Game } from '../../game/types.ts';
import { isMarkedDown, isMistake } from '../grades.ts';
import type { GradedMove } from '../types.ts';
import { LAST_MOVES } from './ending.ts';
import { playingOut } from './play-outs.ts';

/** So many are played out as well. */
const MOST_TURNING_POINTS = 5;
/** Moves this close are one moment. */
const SAME_MOMENT = 8;
/** A move that cost its player less than this share of what the costliest did turned nothing. */
const LEAST_SHARE = 0.1;

const costOf = ({ stake, cost }: GradedMove): number => stake?.cost ?? cost;

/** The indexes of the moves that were marked down, the costliest first. */
export function faultsOf(moves: readonly GradedMove[]): number[] {
  return [...moves.keys()]
    .filter((index) => isMarkedDown(moves[index].grade))
    .sort((one, other) => costOf(moves[other]) - costOf(moves[one]));
}

/**
 * The one move that a review names. It is a mistake where there is any, and one of the `fatal` ones
 * unless the player's own chance tells better. A game that ends on a blunder was lost to a move.
 */
export function keyMoveOf(
  game: Game,
  moves: readonly GradedMove[],
  faults: readonly number[],
  fatal: readonly number[],
): number | undefined {
  const kindAt = (index: number): string | undefined => moves.at(index)?.stake?.kind;
  const mustBlame = kindAt(-1) !== 'yours' || moves.at(-1)?.grade === 'blunder';
  const pools = [
    faults.filter((index) => mustBlame && fatal.includes(index)),
    faults.filter((index) => kindAt(index) === 'twin'),
    faults.filter((index) => isMistake(moves[index].grade)),
  ];
  const rivals = (pools.find((pool) => pool.length > 0) ?? faults).slice(0, MOST_TURNING_POINTS);
  if (rivals.length < 2 || rivals.some((index) => kindAt(index) !== 'yours')) return rivals.at(0);
  const playOut = playingOut(game);
  const costs = rivals.map((index) => playOut(index, moves[index]));
  return rivals[costs.indexOf(Math.max(...costs))];
}

/** The key move, and the costliest fault of each of a few other moments, in order of play. */
export function turningPointsOf(
  moves: readonly GradedMove[],
  faults: readonly number[],
  keyMove: number,
): number[] {
  const isRepeat = (index: number, earlier: number): boolean => {
    const [one, other] = [moves[index], moves[earlier]];
    const isSameIdea = one.best === other.best && one.reason?.kind === other.reason?.kind;
    return Math.abs(index - earlier) <= (isSameIdea ? LAST_MOVES : SAME_MOMENT);
  };
  const chosen = [keyMove];
  for (const index of faults) {
    const isSlight = costOf(moves[index]) < LEAST_SHARE * costOf(moves[faults[0]]);
    if (chosen.length === MOST_TURNING_POINTS || isSlight) break;
    if (!chosen.some((earlier) => isRepeat(index, earlier))) chosen.push(index);
  }
  return chosen.sort((a, b) => a - b);
}
