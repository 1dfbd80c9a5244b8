import type { GradedMove } from '@kibitz/engine';

/** What a move cost its player, on the best scale that its verdict has. It orders one game's moves. */
export function costOf({ buildsCost, yoursCost, pointsLost, cost }: GradedMove): number {
  return buildsCost ?? yoursCost ?? pointsLost ?? cost;
}

export function isInEndgame(move: GradedMove | undefined): boolean {
  return move?.builds !== undefined && !move.builds.first;
}
