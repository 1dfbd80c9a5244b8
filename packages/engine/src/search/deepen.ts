import type { Core } from '../backend/core.ts';
import { DIRECTIONS } from '../types.ts';
import { BIT } from './effort.ts';
import type { Budget, Profile } from './profile.ts';

export interface RootMove {
  readonly direction: number;
  danger: number;
}

const PASS_STEP = 3 * BIT;
/** Each pass is surer than the last, so a rival has to come closer. */
const MARGIN_KEPT = 0.7;
const LEAST_MARGIN_SHARE = 0.2;
/** Too little to go past the next tile and the answer to it. */
const LEAST_EFFORT = -40 * BIT;

/**
 * Rates the legal moves from the core's root, best first. Each pass gives more effort to the moves
 * that still rival the best, and the search ends when none does.
 */
export function deepen(core: Core, profile: Profile, budget: Budget): RootMove[] {
  const moves: RootMove[] = [];
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    const danger = core.rateMove(direction, LEAST_EFFORT);
    if (danger >= 0) moves.push({ direction, danger });
  }
  moves.sort(byDanger);

  let margin = profile.rootMargin;
  const isRival = (move: RootMove, least: number): boolean => move.danger <= least * (1 + margin);

  const firstEffort = (budget.effort % PASS_STEP) + PASS_STEP;
  for (let effort = firstEffort; moves.length > 0; effort += PASS_STEP) {
    const isOpen =
      moves.length > 1 && (isRival(moves[1], moves[0].danger) || core.nodes() < budget.minNodes);
    const mayGoOn = isOpen && effort <= budget.effort && core.nodes() < budget.nodes;
    const mustGoOn = core.depth() < budget.minDepth && moves[0].danger < 1;
    if (!mayGoOn && !mustGoOn) break;

    let least = 1;
    for (const move of moves) {
      if (!isRival(move, least)) break;
      move.danger = core.rateMove(move.direction, effort);
      least = Math.min(least, move.danger);
    }
    moves.sort(byDanger);
    margin = Math.max(margin * MARGIN_KEPT, profile.rootMargin * LEAST_MARGIN_SHARE);
  }
  return moves;
}

function byDanger(a: RootMove, b: RootMove): number {
  return a.danger - b.danger || a.direction - b.direction;
}
