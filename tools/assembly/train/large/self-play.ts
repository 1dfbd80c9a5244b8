import { BOARD_BYTES, boardBytes } from '../../../../packages/core-as/assembly/shape';
import { oneIn, randomBelow } from '../../random';
import { personsBoardAt } from '../people';
import { leastStart, mostStart, peopleShare } from '../recipe';
import { becomeThread, reserveOwn } from '../thread';
import { prepareUnits } from '../units';
import { copyBoard, dealChain, skipAhead } from './boards';
import { playerFor } from './players';
import { learnLessons, playStretch, prepareStretches, STRETCH } from './stretch';

// Many games each play a short stretch in turn. A real game lasts a million moves, so these begin at any
// stage, and skip ahead, which builds layouts in the network's own style.

const GAMES = 128;
/** About how many stretches a game lasts, one from a person's board, and the wait for a skip. */
const LIFE = 60;
const VISIT = 2;
const SKIP_ONE_IN = 10;
const DETOUR = 3;

let games: usize = 0;
let aside: usize = 0;

/** The lessons learned and the games lost since the last call of `train`. */
export let lessons = 0;
export let losses = 0;

export function start(thread: i32, seed: u32): void {
  becomeThread(thread, seed);
  prepareUnits();
  prepareStretches(GAMES * STRETCH);
  games = reserveOwn(GAMES * BOARD_BYTES);
  aside = reserveOwn(BOARD_BYTES);
  for (let game = 0; game < GAMES; game++) dealToPerson(games + game * BOARD_BYTES);
}

/** Writes the first board of a player's game to an address. */
export function dealToPerson(address: usize): void {
  dealChain(address, oneIn(2) ? 0 : randomBelow(7));
}

export function train(rounds: i32, rate: f32): void {
  lessons = 0;
  losses = 0;
  for (let round = 0; round < rounds; round++) {
    for (let game = 0; game < GAMES; game++) {
      playOn(games + game * BOARD_BYTES, game % 2 === 1, <f32>game < peopleShare * <f32>GAMES);
    }
    lessons += learnLessons(rate);
  }
}

function playOn(board: usize, hasManyFours: bool, isVisit: bool): void {
  const player = playerFor(board, hasManyFours);
  // The coach must value bad moves too.
  copyBoard(aside, board);
  playStretch(aside, player, DETOUR, true);
  const isAlive = playStretch(board, player, STRETCH - DETOUR, false);
  if (!isAlive) losses++;
  if (isVisit) {
    if (!isAlive || oneIn(VISIT)) copyBoard(board, personsBoardAt(boardBytes));
  } else if (!isAlive || oneIn(LIFE) || (oneIn(SKIP_ONE_IN) && !skipAhead(board))) {
    dealChain(board, leastStart + randomBelow(mostStart - leastStart + 1));
  }
}
