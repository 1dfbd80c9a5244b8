import { BOARD_BYTES } from '../../../../packages/core-as/assembly/shape';
import { slide } from '../../../../packages/core-as/assembly/slide';
import { randomBelow, withChance } from '../../random';
import { discount } from '../recipe';
import { reserveOwn } from '../thread';
import { addTile, copyBoard } from './boards';
import { hazardOf, prepareDisorder } from './disorder';
import { estimate, LESSON_BYTES, learn } from './model';
import { fourRateOf, rowOf, slipOf } from './players';

// Temporal-difference learning on short stretches of play, by a player who at times slips: they then make
// any move but the worst.

export const STRETCH = 16;
/** How far a target trusts what followed over the network's estimate. */
const LAMBDA: f32 = 0.6;

let moved: usize = 0;
let choices: usize = 0;
/** By step: the danger before its move, whichever way the player would have gone. */
let means: usize = 0;
/** By step: what the disorder after its move counts as. */
let hazards: usize = 0;
let lessons: usize = 0;
let order: usize = 0;
let count = 0;

export function prepareStretches(mostLessons: i32): void {
  prepareDisorder();
  moved = reserveOwn(4 * BOARD_BYTES);
  choices = reserveOwn(4 * LESSON_BYTES);
  means = reserveOwn((STRETCH + 1) * 4);
  hazards = reserveOwn((STRETCH + 1) * 4);
  lessons = reserveOwn((mostLessons + 1) * LESSON_BYTES);
  order = reserveOwn(mostLessons * 4);
}

function lessonAt(step: i32): usize {
  return lessons + (count + step) * LESSON_BYTES;
}

/** Makes a move and adds a tile. Tells whether there was a move to make. */
function playStep(board: usize, player: usize, step: i32, isDetour: bool): bool {
  let legal = 0;
  let chosen = 0;
  let worst = 0;
  let least: f32 = 1;
  let most: f32 = 0;
  let sum: f32 = 0;
  for (let direction = 0; direction < 4; direction++) {
    const to = moved + legal * BOARD_BYTES;
    if (!slide(board, to, direction)) continue;
    const danger = estimate(choices + legal * LESSON_BYTES, to, rowOf(player));
    if (danger < least) chosen = legal;
    if (danger >= most) worst = legal;
    least = min(least, danger);
    most = max(most, danger);
    sum += danger;
    legal++;
  }
  if (legal === 0) {
    store<f32>(means + (step << 2), 1);
    return false;
  }
  const ofSlip = legal > 1 ? (sum - most) / <f32>(legal - 1) : least;
  store<f32>(means + (step << 2), least + slipOf(player) * (ofSlip - least));
  if (isDetour) chosen = randomBelow(legal);
  else if (withChance(slipOf(player))) chosen = (worst + 1 + randomBelow(legal - 1)) % legal;
  memory.copy(lessonAt(step), choices + chosen * LESSON_BYTES, LESSON_BYTES);
  copyBoard(board, moved + chosen * BOARD_BYTES);
  store<f32>(hazards + (step << 2), hazardOf(board));
  addTile(board, fourRateOf(player));
  return true;
}

/** Plays on, first at random for a detour, and adds the lessons. Tells whether the game is alive. */
export function playStretch(board: usize, player: usize, length: i32, isDetour: bool): bool {
  let steps = 0;
  let isAlive = playStep(board, player, 0, isDetour);
  while (isAlive && steps < length) isAlive = playStep(board, player, ++steps, false);

  // Each estimate gives way to its target, from the last move back.
  let surprise: f32 = 0;
  for (let step = steps - 1; step >= 0; step--) {
    const ahead = load<f32>(means + (step << 2), 4) + LAMBDA * surprise;
    const later = discount * max<f32>(min<f32>(ahead, 1), 0);
    const target = later + (1 - later) * load<f32>(hazards + (step << 2));
    surprise = target - load<f32>(lessonAt(step));
    store<f32>(lessonAt(step), target);
  }
  count += steps;
  return isAlive;
}

/** Learns them in a shuffled order, so that no one game pulls the weights its way. Gives their number. */
export function learnLessons(rate: f32): i32 {
  const learned = count;
  for (let at = 0; at < count; at++) store<i32>(order + (at << 2), at);
  for (; count > 0; count--) {
    const drawn = order + (randomBelow(count) << 2);
    learn(lessons + load<i32>(drawn) * LESSON_BYTES, rate);
    store<i32>(drawn, load<i32>(order + ((count - 1) << 2)));
  }
  return learned;
}
