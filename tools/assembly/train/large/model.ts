import { logistic } from '../../../../packages/core-as/assembly/logistic';
import { reserve } from '../../../../packages/core-as/assembly/memory';
import {
  describeWindows,
  MAX_FEATURES,
  PATTERNS_BYTES,
} from '../../../../packages/core-as/assembly/windows';
import { addRows, HALF_ROW } from '../rows';
import { logOddsOfSums, stepFeatures, sums, takeGradient, ZEROS } from '../units';

// The engine's network for boards above 4×4, in floats. It uses the first half of each row.

export const PATTERNS = reserve(PATTERNS_BYTES);

/** A lesson: a danger, and the number and the list of the rows that its board and its player pick. */
const COUNT = 4;
const FEATURES = 8;
export const LESSON_BYTES = FEATURES + 4 * MAX_FEATURES;

/** Moves are graded by multiples of the danger, so an error counts for more in a small one, down to this. */
const SMALL_DANGER: f32 = 0.01;

/** Fills a lesson with a board just after a move, and with the network's estimate, which it gives. */
export function estimate(lesson: usize, board: usize, playerRow: i32): f32 {
  store<i32>(lesson, playerRow, FEATURES);
  store<i32>(lesson, 1 + describeWindows(board, PATTERNS, lesson + FEATURES + 4), COUNT);
  const danger = dangerIn(lesson);
  store<f32>(lesson, danger);
  return danger;
}

function dangerIn(lesson: usize): f32 {
  addRows(sums, ZEROS, 0, lesson + FEATURES, load<i32>(lesson, COUNT));
  return <f32>inline.always(logistic(inline.always(logOddsOfSums(HALF_ROW))));
}

export function learn(lesson: usize, rate: f32): void {
  const danger = dangerIn(lesson);
  const error = (load<f32>(lesson) - danger) / sqrt<f32>(danger + SMALL_DANGER);
  const energy = inline.always(takeGradient(error, rate, HALF_ROW));
  stepFeatures(lesson + FEATURES, load<i32>(lesson, COUNT), energy, rate, HALF_ROW);
}
