import { firstMilestone } from '../../board/milestones.ts';
import type { Game } from '../../game/types.ts';
import { accuracyOf } from '../harm.ts';
import { LARGE } from '../shape.ts';
import type { GradedMove } from '../types.ts';
import type { Stage } from './types.ts';

/** The opening is one stage, which ends three doublings short of the first milestone. */
const OPENING_SHARE = 1 / 8;

/** The number of moves after which the game first has a tile, or all of them if it never does. */
function movesUntil(game: Game, tile: number, from: number): number {
  let [low, high] = [from + 1, game.moveCount];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (game.at(middle).maxTile >= tile) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function stagesOf(game: Game, moves: readonly GradedMove[]): Stage[] {
  const first = Math.max(firstMilestone(game.settings.size) * OPENING_SHARE, 2 ** LARGE);
  const stages: Stage[] = [];
  for (let from = 0; from < moves.length; ) {
    const start = game.at(from);
    const tile = Math.max(2 * start.maxTile, Math.min(first, start.goal ?? first));
    const to = movesUntil(game, tile, from);
    const built = game.at(to).maxTile >= tile;
    stages.push({ tile, from, to, built, accuracy: accuracyOf(moves.slice(from, to)) });
    from = to;
  }
  return stages;
}
