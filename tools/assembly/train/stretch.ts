import { addTile, differ, slideAnyhow, stageOf } from '../boards';
import { addLesson } from './lessons';
import { bestBoard, gainOf, leastDanger, meanOverTiles } from './moves';
import { discount, isAveraged, isStaged } from './recipe';
import { dangerOf, isExact, seenFrom } from './teacher';
import { reserveOwn } from './thread';

// Temporal-difference learning on a short stretch of play. For a network that predicts points,
// danger is the share of `mostPoints` that is not to come.

export const STRETCH = 16;
/** How far a target trusts what followed over the network's estimate: more, with the luck out. */
const LAMBDA: f32 = 0.4;
const AVERAGED_LAMBDA: f32 = 0.7;
/** An endgame counts a loss in full, however far off it is, as its table does. */
const ENDGAME_TILES = 6;

/** A step: the board after a move, and these. */
const DANGER = 16;
const GAIN = 20;
const STAGE = 24;
const IS_EXACT = 28;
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
  isAlive = noteMove(step, board, isDetour ? slideAnyhow(board) : bestMove(board));
  while (isAlive && step < steps + length * STEP_BYTES) {
    board = addTile(v128.load(step));
    step += STEP_BYTES;
    isAlive = noteMove(step, board, bestMove(board));
  }
  endBoard = board;
  learnBackFrom(step);
}

function stageAt(board: v128): i32 {
  return isStaged ? stageOf(board) : 0;
}

function bestMove(board: v128): v128 {
  leastDanger(board, stageAt(board), true);
  return bestBoard;
}

/** Tells whether it was a move at all. */
function noteMove(step: usize, board: v128, moved: v128): bool {
  const isMove = differ(moved, board);
  const stage = stageAt(moved);
  v128.store(step, moved);
  store<f32>(step, isMove ? dangerOf(moved, stage) : 1, DANGER);
  store<f32>(step, gainOf(board, moved), GAIN);
  store<i32>(step, stage, STAGE);
  store<bool>(step, isExact, IS_EXACT);
  return isMove;
}

/** Each estimate gives way to its target, from the last move back. */
function learnBackFrom(last: usize): void {
  let target = load<f32>(last, DANGER);
  for (let next = last; next > steps; next -= STEP_BYTES) {
    const step = next - STEP_BYTES;
    if (load<bool>(step, IS_EXACT)) {
      target = load<f32>(step, DANGER);
      continue;
    }
    const stage = load<i32>(step, STAGE);
    const nextStage = load<i32>(next, STAGE);
    const estimate = seenFrom(stage, nextStage, load<f32>(next, DANGER));
    const surprise = seenFrom(stage, nextStage, target) - estimate;
    const ahead = isAveraged
      ? meanOverTiles(v128.load(step), stage) + AVERAGED_LAMBDA * surprise
      : estimate - load<f32>(next, GAIN) + LAMBDA * surprise;
    target = popcnt(stage) < ENDGAME_TILES ? discount * ahead : ahead;
    addLesson(v128.load(step), target);
  }
}
