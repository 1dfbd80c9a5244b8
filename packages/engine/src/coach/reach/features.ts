import { countEmpty, sumOf } from '../../board/grid.ts';
import type { Question } from '../../search/question.ts';
import type { RatedMove } from '../analysis.ts';

export type Rating = Pick<RatedMove, 'chance' | 'points'>;

/** What the model knows of a position, whichever move is played. */
export interface Road {
  readonly features: readonly number[];
  /** Roughly the points that building the target brings. */
  readonly pointsToTarget: number;
}

/** Each further tile that the sum forces onto the board makes a loss about this much likelier. */
const STRAIN_PER_TILE = 4;
/** Tiles below this come and go, whatever the sum. */
const SMALL = 8;
/** The rise in the sum that an evaluator's own chance roughly looks ahead. */
const HORIZON = 1024;
const GOAL_IN_SIGHT = 160;

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** Adds up `STRAIN_PER_TILE` to the power of the number of ones, over all numbers below `end`. */
function strainBelow(end: number): number {
  let strain = 0;
  let ofLowerDigits = 1;
  for (let rest = end; rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) strain = ofLowerDigits + STRAIN_PER_TILE * strain;
    ofLowerDigits *= 1 + STRAIN_PER_TILE;
  }
  return strain;
}

/**
 * How hard the way from one sum to another is. A board holds at least a tile for each one among the
 * binary digits of its sum, and every game passes through nearly the same sums.
 */
function logStrain(from: number, to: number, cells: number): number {
  const [start, end] = [Math.floor(from / SMALL), Math.floor(to / SMALL)];
  const strain = Math.max(strainBelow(end) - strainBelow(start), 1);
  return clamp(Math.log(strain) / Math.log(STRAIN_PER_TILE) - cells + 3, -12, 8) / 4;
}

export function roadTo(
  target: number,
  { grid, goal, fourRate }: Pick<Question, 'grid' | 'goal' | 'fourRate'>,
): Road {
  const cells = grid.cells.length;
  const sum = sumOf(grid);
  const missing = Math.max(target - sum, 0);
  return {
    features: [
      Math.min(Math.log(1 + missing / 2), 10) / 4 - 1,
      logStrain(sum, target, cells),
      logStrain(sum, sum + Math.min(HORIZON, target / 2), cells),
      clamp(cells - Math.log2(target), -4, 8) / 2,
      Math.min(countEmpty(grid), 8) / 4 - 1,
      2 * fourRate,
      goal !== null && missing <= GOAL_IN_SIGHT ? 1 : 0,
    ],
    pointsToTarget: 2 * target + missing * Math.log2(missing + 2),
  };
}

function signalOf({ chance, points }: Rating, { pointsToTarget }: Road): number {
  if (points !== undefined) return Math.log(points / pointsToTarget + 0.002);
  return Math.log((chance + 1e-4) / (1 - chance + 1e-4)) / 2;
}

export function featuresOf(road: Road, move: Rating, best: Rating): number[] {
  return [1, signalOf(move, road), signalOf(best, road), ...road.features];
}
