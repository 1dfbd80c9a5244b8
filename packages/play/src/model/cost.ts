import type { GradedMove } from '@kibitz/engine';

/** What a move cost its player. It orders one game's moves. */
export function costOf({ stake }: GradedMove): number {
  return stake?.cost ?? 0;
}

export function isInEndgame(move: GradedMove | undefined): boolean {
  return move?.builds !== undefined && !move.builds.first;
}
