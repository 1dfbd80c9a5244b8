// Makes a move in each of a list of games. Each part of the move is a pass over the whole list,
// because a processor overlaps the turns of a short loop far better than those of a long one.
import { legalOn } from './legal';
import { pointsOfMerges, pointsOfMerges4x4 } from './points';
import { isPacked } from './shape';
import { slideTo } from './slide';
import { slideAndMerge4x4 } from './slide-4x4';
import { draw, GENERATOR_BYTES, randomMove, spawn } from './spawn';

/** A game's state begins with its generator. These are the places of the rest, in bytes. */
export const LEGAL = GENERATOR_BYTES;
export const DIRECTION = LEGAL + 1;
/** The points and the moves since the game was last reported. */
export const POINTS = 56;
export const MOVES = 64;
const LAST_MERGES = 80;
export const BOARD = 96;

/** So many games fit in the processor's nearest cache. */
export const GROUP = 128;
/** The addresses of the states of the games that are to move. Each pass takes where it ends. */
export const LIST = memory.data(4 * GROUP, 16);

export function drawAll(end: usize): void {
  for (let at = LIST; at < end; at += 4) inline.always(draw(load<usize>(at)));
}

/** Gives each game a random DIRECTION, by its draw. */
export function chooseAll(end: usize): void {
  for (let at = LIST; at < end; at += 4) {
    const state = load<usize>(at);
    store<u8>(state, inline.always(randomMove(state, load<u8>(state, LEGAL))), DIRECTION);
  }
}

/** Plays each game's DIRECTION, which is legal, and adds its drawn tile. */
export function moveAll(end: usize): void {
  if (isPacked) slideAll4x4(end);
  else slideAllRows(end);
  for (let at = LIST; at < end; at += 4) {
    const state = load<usize>(at);
    inline.always(spawn(state, state + BOARD));
  }
  for (let at = LIST; at < end; at += 4) {
    const state = load<usize>(at);
    store<u8>(state, inline.always(legalOn(state + BOARD)), LEGAL);
  }
}

function slideAll4x4(end: usize): void {
  for (let at = LIST; at < end; at += 4) {
    const state = load<usize>(at);
    const board = v128.load(state, BOARD);
    const direction = load<u8>(state, DIRECTION);
    v128.store(
      state,
      inline.always(slideAndMerge4x4(board, direction, state + LAST_MERGES)),
      BOARD,
    );
  }
  for (let at = LIST; at < end; at += 4) {
    const state = load<usize>(at);
    inline.always(earn(state, inline.always(pointsOfMerges4x4(v128.load(state, LAST_MERGES)))));
  }
}

function slideAllRows(end: usize): void {
  for (let at = LIST; at < end; at += 4) {
    const state = load<usize>(at);
    slideTo(state + BOARD, state + BOARD, load<u8>(state, DIRECTION));
    inline.always(earn(state, pointsOfMerges()));
  }
}

function earn(state: usize, points: f64): void {
  store<f64>(state, load<f64>(state, POINTS) + points, POINTS);
  store<i32>(state, load<i32>(state, MOVES) + 1, MOVES);
}
