import { reserve } from '../../../packages/core-as/assembly/memory';
import { randomBelow } from '../random';
import { solvedAt } from './kept';
import { NODE_BYTES, VALUE } from './layers';
import { scaleOf } from './values';

/** As the trainer's `fit.ts` takes them. */
const LESSON_BYTES = 20;
export const LESSONS = reserve(LESSON_BYTES << 16);

/** Writes solved boards, drawn at random from the layers before `end`, with their stages' dangers. */
export function drawLessons(end: i32, count: i32): void {
  const boards = <i32>((solvedAt(end) - solvedAt(0)) / NODE_BYTES);
  for (let lesson = LESSONS; lesson < LESSONS + count * LESSON_BYTES; lesson += LESSON_BYTES) {
    const node = solvedAt(0) + randomBelow(boards) * NODE_BYTES;
    const board = v128.load(node);
    v128.store(lesson, board);
    store<f32>(lesson, max<f32>(1 - load<f32>(node, VALUE) / scaleOf(board), 0), 16);
  }
}
