// `core/simulator.ts` of the engine says what each of these arrays holds.
import { reserve } from '../memory';
import { blockBytes, cellCount, LANES } from './block';

export let actions: usize = 0;
export let boards: usize = 0;
export let legal: usize = 0;
export let rewards: usize = 0;
export let moves: usize = 0;
export let ended: usize = 0;
export let scores: usize = 0;
export let seeds: usize = 0;
export let finalBoards: usize = 0;
export let finalScores: usize = 0;
export let afterBoards: usize = 0;
export let afterRewards: usize = 0;

let blocks: usize = 0;
export let count = 0;

export function reserveArrays(games: i32): void {
  count = games;
  // The last block is filled up with games that nobody sees, and `writeGames` spills past those.
  const room = (count & -LANES) + 2 * LANES;
  actions = reserve(room);
  boards = reserve(room * cellCount);
  legal = reserve(room);
  rewards = reserve(room * 8);
  moves = reserve(room * 4);
  ended = reserve(room);
  scores = reserve(room * 8);
  seeds = reserve(room * 8);
  finalBoards = reserve(room * cellCount);
  finalScores = reserve(room * 8);
  blocks = reserve((room / LANES) * blockBytes);
  afterRewards = reserve(room * 4 * 8);
  afterBoards = reserve(room * 4 * cellCount);
}

export function blockOf(game: i32): usize {
  return blocks + (game >> 4) * blockBytes;
}

export function laneOf(game: i32): i32 {
  return game & (LANES - 1);
}
