import { reserve } from '../../../../packages/core-as/assembly/memory';
import { randomBelow } from '../../random';
import { sumOf } from './boards';

// Whose danger a game teaches. The engine's `evaluators/large/players.ts` says who judges which board.

/**
 * By the number of large tiles in a board's sum, for few 4s and then for many: the network's row for
 * the player, their share of slips, and the share of 4s.
 */
export const PLAYERS = reserve(32 * 2 * 12);
const LARGE_FROM = 8;
/** A player also practises on boards with this many large tiles more or fewer than their own. */
const SPREAD = 1;

export function playerFor(board: usize, hasManyFours: bool): usize {
  const large = popcnt(sumOf(board) >> LARGE_FROM) + randomBelow(2 * SPREAD + 1) - SPREAD;
  return PLAYERS + (2 * max(large, 0) + <i32>hasManyFours) * 12;
}

export function rowOf(player: usize): i32 {
  return load<i32>(player);
}

export function slipOf(player: usize): f32 {
  return load<f32>(player, 4);
}

export function fourRateOf(player: usize): f32 {
  return load<f32>(player, 8);
}
