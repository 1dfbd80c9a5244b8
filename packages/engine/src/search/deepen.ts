import type { Core } from '../backend/core.ts';
import { DIRECTIONS } from '../types.ts';
import { BIT } from './effort.ts';
import type { Budget, Profile } from './profile.ts';

export interface RootMove {
  readonly direction: number;
  danger: number;
}

const PASS_STEP = 2 * BIT;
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

  const isRival = (move: RootMove, least: number): boolean =>
    move.danger <= least * profile.rootRatio + profile.rivalSlack;

  for (let effort = budget.effort % PASS_STEP; moves.length > 0; effort += PASS_STEP) {
    const isOpen = moves.length > 1 && isRival(moves[1], moves[0].danger);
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
  }
  return moves;
}

function byDanger(a: RootMove, b: RootMove): number {
  return a.danger - b.danger || a.direction - b.direction;
}
