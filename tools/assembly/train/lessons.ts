import { randomBelow } from '../random';
import { learn } from './model';
import { reserveOwn } from './thread';

// Many games' boards are gathered and then learned in a shuffled order, so that no one game pulls
// the weights its way.

/** A lesson: a board just after a move, and its danger. */
const LESSON_BYTES = 32;
const MAX_LESSONS = 1 << 14;

let lessons: usize = 0;
let count = 0;

export function prepareLessons(): void {
  lessons = reserveOwn(MAX_LESSONS * LESSON_BYTES);
}

export function addLesson(board: v128, danger: f32): void {
  if (count === MAX_LESSONS) return;
  const lesson = lessons + count++ * LESSON_BYTES;
  v128.store(lesson, board);
  store<f32>(lesson, danger, 16);
}

/** Gives the number of lessons that there were. */
export function learnLessons(rate: f32): i32 {
  const learned = count;
  for (; count > 0; count--) {
    const lesson = lessons + randomBelow(count) * LESSON_BYTES;
    learn(v128.load(lesson), load<f32>(lesson, 16), rate);
    const last = lessons + (count - 1) * LESSON_BYTES;
    v128.store(lesson, v128.load(last));
    store<f32>(lesson, load<f32>(last, 16), 16);
  }
  return learned;
}
