import { reserve } from '../../../packages/core-as/assembly/memory';
import { randomBelow } from '../random';
import { learn, learnHandicap, prepareModel } from './model';
import { becomeThread } from './thread';

// Fits the network to boards that the solver has valued. The latest of them are kept in a ring.

/** A lesson: a board just after a move, and its danger. */
export const LESSON_BYTES = 20;
export const RING_LESSONS = 1 << 25;
export const RING = reserve(RING_LESSONS * LESSON_BYTES);

export function startFitting(thread: i32, seed: u32): void {
  becomeThread(thread, seed);
  prepareModel();
}

/** Learns `count` lessons, drawn at random from the `span` that begin at `first`. */
export function fit(first: i32, span: i32, count: i32, rate: f32, isHandicap: bool): void {
  let next = drawLesson(first, span);
  let board = v128.load(next);
  let danger = load<f32>(next, 16);
  for (; count > 0; count--) {
    // Read a lesson ahead, so that the wait for memory passes while this one is learned.
    next = drawLesson(first, span);
    const nextBoard = v128.load(next);
    const nextDanger = load<f32>(next, 16);
    if (isHandicap) learnHandicap(board, 1 - danger, rate);
    else learn(board, danger, rate);
    board = nextBoard;
    danger = nextDanger;
  }
}

function drawLesson(first: i32, span: i32): usize {
  return RING + ((first + randomBelow(span)) & (RING_LESSONS - 1)) * LESSON_BYTES;
}
