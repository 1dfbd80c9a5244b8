import { reserve } from '../../../packages/core-as/assembly/memory';
import { randomBelow } from '../random';
import { learn, prepareModel } from './model';
import { becomeThread, reserveOwn } from './thread';

// Fits the network to boards that a solver has valued. They come a few stages at a time, so each is
// paired with an earlier one. Without that rehearsal the network would forget the other stages.

/** A lesson: a board just after a move, and its danger. */
export const LESSON_BYTES = 20;
export const MAX_FRESH = 1 << 16;
const REHEARSED = 1 << 24;
const EARLIER = reserve(REHEARSED * LESSON_BYTES);

let fresh: usize = 0;

/** Gives the address at which this thread takes fresh lessons. */
export function startFitting(thread: i32, seed: u32): usize {
  becomeThread(thread, seed);
  prepareModel();
  fresh = reserveOwn(MAX_FRESH * LESSON_BYTES);
  return fresh;
}

export function fit(count: i32, rate: f32): void {
  for (let lesson = fresh; lesson < fresh + count * LESSON_BYTES; lesson += LESSON_BYTES) {
    // The fresh lesson takes the earlier one's place, so old values fade away.
    const earlier = EARLIER + randomBelow(REHEARSED) * LESSON_BYTES;
    const board = v128.load(earlier);
    const danger = load<f32>(earlier, 16);
    learn(v128.load(lesson), load<f32>(lesson, 16), rate);
    v128.store(earlier, v128.load(lesson));
    store<f32>(earlier, load<f32>(lesson, 16), 16);
    if (v128.any_true(board)) learn(board, danger, rate);
  }
}
