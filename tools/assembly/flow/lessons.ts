import { reserve } from '../../../packages/core-as/assembly/memory';
import { solvedAt } from './kept';
import { NODE_BYTES, VALUE } from './layers';
import { scaleOf } from './values';

/** As the trainer's `fit.ts` takes them. */
const LESSON_BYTES = 20;
export const MAX_LESSONS = 1 << 16;
export const LESSONS = reserve(LESSON_BYTES * MAX_LESSONS);

/** Writes so many of the solved boards, from the one at `first`, with the dangers of their stages. */
export function writeLessons(first: i32, count: i32): void {
  for (let at = 0; at < count; at++) {
    const node = solvedAt(0) + (first + at) * NODE_BYTES;
    const board = v128.load(node);
    v128.store(LESSONS + at * LESSON_BYTES, board);
    store<f32>(LESSONS + at * LESSON_BYTES, 1 - load<f32>(node, VALUE) / scaleOf(board), 16);
  }
}
