// What the model of the AI's chance to reach a target knows. The risk of the next tile is exact, so
// the model is of the games that outlive it.
import { countEmpty, type Grid, sumOf } from '../../board/grid.ts';
import { leastMovesTo } from '../../board/milestones.ts';
import type { Deal } from '../../search/halving.ts';
import { isLate } from '../late/stages.ts';
import { MANY_FOURS_FROM } from '../network/survival.ts';
import { RISK_PER_TILE, riskBetween } from './crowding.ts';
import { clamp, signalOf } from './model.ts';
import { tidinessOf } from './tidiness.ts';

export interface Rating {
  readonly chance: number;
  readonly risk: number;
  readonly points?: number | undefined;
}

/** The rise in the sum that an evaluator's own chance roughly looks ahead. */
const HORIZON = 1024;
const GOAL_IN_SIGHT = 160;

function logRisk(from: number, to: number, cells: number): number {
  return clamp(Math.log(riskBetween(from, to)) / Math.log(RISK_PER_TILE) - cells + 3, -12, 8) / 4;
}

/** Which of the 4×4 networks gave the chance, since each means something else by it. */
export function networkFeatures(grid: Grid, fourRate: number): number[] {
  const networks = [fourRate >= MANY_FOURS_FROM, isLate(grid, fourRate)].map(Number);
  // A mix of 2s and 4s is harder than either alone.
  return [...networks, 4 * fourRate * (1 - fourRate), fourRate ** 8];
}

/** A rare 2 waits long for its partner. */
function mixFeatures(sum: number, missing: number, fourRate: number): number[] {
  const hasLoneTwo = sum % 4 === 2;
  const tilesToCome = Math.min(missing / (2 + 2 * fourRate), 2000);
  return [
    hasLoneTwo ? fourRate ** 4 : 0,
    ...[1 - fourRate, fourRate].map((share) => Math.log1p(tilesToCome * share) / 2 - 1),
  ];
}

function signalIn(pointsToTarget: number, { chance, risk, points }: Rating): number {
  const alive = 1 - risk || 1;
  if (points === undefined) return signalOf(Math.min(chance / alive, 1));
  return Math.log(points / alive / pointsToTarget + 0.002);
}

/** A board that will not last may still merge the target first, if its parts are all there. */
function nearnessOf(target: number, after: Grid): number[] {
  const moves = leastMovesTo(Math.log2(target), after);
  return [Number(Number.isFinite(moves)), Math.max(2 - moves / 4, 0)];
}

/**
 * Gives the features of each move of a position, which differ only in the move's own value. `after` is
 * the board that the best move leaves. The heuristic's model does without it.
 */
export function featuresFor(
  target: number,
  { grid, goal, fourRate }: Deal,
  best: Rating,
  after?: Grid,
): (move: Rating) => number[] {
  const cells = grid.cells.length;
  const sum = sumOf(grid);
  const missing = Math.max(target - sum, 0);
  const spare = cells - Math.log2(target);
  const pointsToTarget = 2 * target + missing * Math.log2(missing + 2);
  const shared = [
    signalIn(pointsToTarget, best),
    Math.min(Math.log(1 + missing / 2), 10) / 4 - 1,
    logRisk(sum, target, cells),
    logRisk(sum, sum + Math.min(HORIZON, target / 2), cells),
    clamp(spare, -4, 8) / 2,
    Math.min(countEmpty(grid), 8) / 4 - 1,
    2 * fourRate,
    goal !== null && missing <= GOAL_IN_SIGHT ? 1 : 0,
  ];
  if (after) {
    shared.push(
      ...networkFeatures(grid, fourRate),
      ...mixFeatures(sum, missing, fourRate),
      ...[spare <= 0, spare === 1, spare >= 3].map(Number),
      ...tidinessOf(after),
      ...nearnessOf(target, after),
    );
  }
  return (move) => [1, signalIn(pointsToTarget, move), ...shared];
}
