import type { GradedMove, Review } from '@kibitz/engine';

/** What a move cost its player, on the best scale that its verdict has. It orders one game's moves. */
export function costOf({ buildsCost, yoursCost, pointsLost, cost }: GradedMove): number {
  return buildsCost ?? yoursCost ?? pointsLost ?? cost;
}

export function isInEndgame(move: GradedMove | undefined): boolean {
  return move?.builds !== undefined && !move.builds.first;
}

/** Of all a game's endgames. Who gets that far has come to study them, so it goes before the key move. */
export function costliestMiss({ endgames, moves }: Review): number | undefined {
  const misses = endgames.flatMap(({ worstMiss }) => worstMiss ?? []);
  return misses.sort((one, other) => costOf(moves[other]) - costOf(moves[one])).at(0);
}
