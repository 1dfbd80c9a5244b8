import type { GradedMove } from '../types.ts';

/** What a move left its player, and what it cost them. */
export interface Stake {
  readonly chance: number;
  readonly cost: number;
  /** The tile that the chance is of. Without one it is the AI's own chance to survive. */
  readonly tile: number | undefined;
}

/** The tile being built late in a game, or else the player's next tile, or else all that the search knows. */
export function stakeOf(move: GradedMove): Stake {
  const { builds, buildsCost = 0, yours, yoursCost = 0, next, chance, cost } = move;
  if (builds && !move.unchecked)
    return { chance: builds.chance, cost: buildsCost, tile: builds.tile };
  return yours === undefined
    ? { chance, cost, tile: undefined }
    : { chance: yours, cost: yoursCost, tile: next };
}
