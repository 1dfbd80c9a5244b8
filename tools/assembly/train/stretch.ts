import { slide4x4 } from '../../../packages/core-as/assembly/slide-4x4';
import { addTile, differ, emptyCells, put, slideAnyhow, worthOf } from './boards';
import { addLesson } from './lessons';
import { fourRate, isAveraged, mostPoints } from './recipe';
import { builtBoardOf, dangerOf, failure, isTableStage } from './teacher';
import { oneIn, reserveOwn } from './thread';

// Temporal-difference learning on a short stretch of play. For a network that predicts points,
// danger is the share of `mostPoints` that is not to come.

export const STRETCH = 16;
/** A loss that comes n moves from now counts as DISCOUNT^n of one. */
const DISCOUNT: f32 = 0.999;
/** How far a target trusts what followed over the network's estimate: more, with the luck out. */
const LAMBDA: f32 = 0.4;
const AVERAGED_LAMBDA: f32 = 0.7;

/** A step: the board after a move, its danger, the move's gain, and its exact chance to fail. */
const DANGER = 16;
const GAIN = 20;
const FAILURE = 24;
const STEP_BYTES = 32;

let steps: usize = 0;

/** Where the last stretch ended, and whether a move was left there. */
export let endBoard = i8x16.splat(0);
export let isAlive = true;

export function prepareStretch(): void {
  steps = reserveOwn((STRETCH + 1) * STEP_BYTES);
}

/** Plays the best moves from a board, after one at random for a detour, and adds their lessons. */
export function playStretch(board: v128, length: i32, isDetour: bool): void {
  let step = steps;
  isAlive = isDetour ? chooseAnyMove(board, step) : chooseMove(board, step);
  while (isAlive && step < steps + length * STEP_BYTES) {
    board = addTile(v128.load(step));
    step += STEP_BYTES;
    isAlive = chooseMove(board, step);
  }
  endBoard = board;

  // Each estimate gives way to its target, from the last move back.
  let next: f32 = isAlive ? load<f32>(step, DANGER) - load<f32>(step, GAIN) : 1;
  let surprise: f32 = 0;
  for (step -= STEP_BYTES; step >= steps; step -= STEP_BYTES) {
    const moved = v128.load(step);
    const danger = load<f32>(step, DANGER);
    const exact = load<f32>(step, FAILURE);
    let target = danger;
    if (exact <= 0) {
      const ahead = isAveraged
        ? meanOverTiles(moved) + AVERAGED_LAMBDA * surprise
        : next + LAMBDA * surprise;
      target = mostPoints === 0 && !isTableStage(moved) ? DISCOUNT * ahead : ahead;
    }
    addLesson(moved, target);
    // The tables lean on the network's value for the built block, which so becomes the mean one.
    if (exact === 0) addLesson(builtBoardOf(moved), target);
    surprise = exact < 0 ? target - danger : 0;
    next = danger - load<f32>(step, GAIN);
  }
}

/** The danger after the best answer to a new tile, over all that can land. It has no luck in it. */
function meanOverTiles(moved: v128): f32 {
  const empty = emptyCells(moved);
  let total: f32 = 0;
  for (let cells = empty; cells; cells &= cells - 1) {
    total += (1 - fourRate) * leastDanger(put(moved, ctz(cells), 1));
    total += fourRate * leastDanger(put(moved, ctz(cells), 2));
  }
  return total / <f32>popcnt(empty);
}

function leastDanger(board: v128): f32 {
  let least: f32 = 1;
  for (let direction = 0; direction < 4; direction++) {
    const moved = inline.always(slide4x4(board, direction));
    if (differ(moved, board)) least = min(least, dangerOf(moved) - gainOf(board, moved));
  }
  return least;
}

function gainOf(board: v128, moved: v128): f32 {
  return mostPoints === 0 ? 0 : <f32>(worthOf(moved) - worthOf(board)) / mostPoints;
}

function note(step: usize, moved: v128, danger: f32, gain: f32): void {
  v128.store(step, moved);
  store<f32>(step, danger, DANGER);
  store<f32>(step, gain, GAIN);
  store<f32>(step, <f32>failure, FAILURE);
}

function chooseMove(board: v128, step: usize): bool {
  let lowest = f32.POSITIVE_INFINITY;
  for (let direction = 0; direction < 4; direction++) {
    const moved = inline.always(slide4x4(board, direction));
    if (!differ(moved, board)) continue;
    const danger = dangerOf(moved);
    const gain = gainOf(board, moved);
    // The coach must value the moves that a table would not choose.
    if (failure > 0 && oneIn(4)) addLesson(moved, danger);
    if (danger - gain < lowest) {
      lowest = danger - gain;
      note(step, moved, danger, gain);
    }
  }
  return lowest < f32.POSITIVE_INFINITY;
}

function chooseAnyMove(board: v128, step: usize): bool {
  const moved = slideAnyhow(board);
  note(step, moved, dangerOf(moved), gainOf(board, moved));
  return differ(moved, board);
}
