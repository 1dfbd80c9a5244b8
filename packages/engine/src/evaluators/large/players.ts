import { type Grid, sumOf } from '../../board/grid.ts';
import { largeTilesIn, STAGE_TILE } from '../late/stages.ts';
import { MANY_FOURS_FROM } from '../network/survival.ts';
import { FIRST_PLAYER_ROW } from './design.ts';

// The AI is in no danger on a roomy board, so its own chance would rank no move there. The network knows
// the danger of several players instead, who each slip in a share of their moves, to any but the worst.
// The more large tiles a board must hold, the more careful is the player who judges it.

/** From the AI itself to the most careless. Each judges two counts of large tiles. */
const SLIPS = [0, 0.02, 0.08, 0.16, 0.3, 0.5];

/** The large tiles that the board would hold if all its tiles were merged. No move changes that. */
export function largeTilesOf(grid: Grid): number {
  return largeTilesIn(Math.floor(sumOf(grid) / STAGE_TILE));
}

/** Who judges a board: their row in the network, and their share of slips. */
export function playerOf(largeTiles: number, fourRate: number): { row: number; slip: number } {
  const kind = Math.max(SLIPS.length - 1 - (largeTiles >> 1), 0);
  return {
    row: FIRST_PLAYER_ROW + 2 * kind + Number(fourRate >= MANY_FOURS_FROM),
    slip: SLIPS[kind],
  };
}
