import { DIRECTIONS } from '../board/types.ts';
import type { Core } from '../core/core.ts';
import { BIT, LEAST_EFFORT } from '../core/effort.ts';
import type { Budget, Scale } from './strategy.ts';

export interface RootMove {
  readonly direction: number;
  readonly danger: number;
}

/** Where the caller wants a search to stop, even in the middle of a pass. */
export interface Limits {
  readonly maxNodes: number;
  /** By `performance.now()`. */
  readonly deadline: number;
}

const PASS_STEP = 3 * BIT;
/** Each pass is surer than the last, so a rival has to come closer. */
const MARGIN_KEPT = 0.7;
const LEAST_MARGIN_SHARE = 0.2;
const ONE_MOVES_SHARE = 0.2;
/** Lines that this much effort leaves short of a level's least depth have all ended. */
const EFFORT_FOR_DEPTH = 24 * BIT;

/**
 * Rates the legal moves from the core's root, best first. Each pass gives more effort to the moves
 * that still rival the best, and the search ends when none does. The first look is always
 * finished, and a pass that the limits cut short counts for nothing.
 */
export function deepen(
  core: Core,
  { rootMargin, stake }: Pick<Scale, 'stake'> & { readonly rootMargin: number },
  budget: Budget,
  limits: Limits,
): { rated: RootMove[]; depth: number; effort: number } {
  let moves: RootMove[] = [];
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    const danger = core.rateMove(direction, LEAST_EFFORT);
    if (danger >= 0) moves.push({ direction, danger });
  }
  moves.sort(byDanger);
  let [depth, lastEffort] = [core.depth(), LEAST_EFFORT];
  core.setLimits(limits.maxNodes, limits.deadline);

  let margin = rootMargin;
  const isRival = (move: RootMove, least: number): boolean =>
    move.danger <= least + stake(least) * margin;

  for (let effort = firstEffortOf(budget); moves.length > 0; effort += PASS_STEP) {
    const isOpen =
      moves.length > 1 && (isRival(moves[1], moves[0].danger) || core.nodes() < budget.minNodes);
    const mayGoOn = isOpen && effort <= budget.effort && core.nodes() < budget.nodes;
    const mustGoOn = depth < budget.minDepth && effort <= EFFORT_FOR_DEPTH;
    if (!mayGoOn && !mustGoOn) break;

    const surer = [...moves];
    let least = 1;
    for (let at = 0; at < moves.length && (at === 0 || isRival(moves[at], least)); at++) {
      const { direction } = moves[at];
      surer[at] = { direction, danger: core.rateMove(direction, effort) };
      least = Math.min(least, surer[at].danger);
    }
    if (core.wasStopped()) break;
    moves = surer.sort(byDanger);
    depth = core.depth();
    lastEffort = effort;
    margin = Math.max(margin * MARGIN_KEPT, rootMargin * LEAST_MARGIN_SHARE);
  }
  return { rated: moves, depth, effort: lastEffort };
}

/** The danger after one move, by the passes that a budget allows. */
export function deepenOne(core: Core, direction: number, budget: Budget, limits: Limits): number {
  core.setLimits(limits.maxNodes, limits.deadline);
  let danger = core.rateMove(direction, LEAST_EFFORT);
  for (let effort = firstEffortOf(budget); effort <= budget.effort; effort += PASS_STEP) {
    danger = core.rateMove(direction, effort);
    if (core.wasStopped() || core.nodes() >= budget.nodes * ONE_MOVES_SHARE) break;
  }
  return danger;
}

function firstEffortOf({ effort }: Budget): number {
  return (effort % PASS_STEP) + PASS_STEP;
}

function byDanger(a: RootMove, b: RootMove): number {
  return a.danger - b.danger || a.direction - b.direction;
}
