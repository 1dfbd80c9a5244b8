import { logistic } from '../../packages/core-as/assembly/logistic';
import { slide4x4 } from '../../packages/core-as/assembly/slide-4x4';
import { addTile, isEasy, newBoard, stumble } from './boards';
import { evaluate, learn, prepareModel } from './model';
import { becomeThread, oneIn, randomBelow, reserveOwn } from './thread';

// Temporal-difference learning. Many games each play a short stretch, and the stretches' boards
// are then learned in a shuffled order, so that no one game pulls the weights its way.

const GAMES = 256;
const STRETCH = 16;
/** A loss that comes n moves from now counts as DISCOUNT^n of one. */
const DISCOUNT: f32 = 0.999;
/** How far a target trusts what really followed over the network's estimate of it. */
const LAMBDA: f32 = 0.4;
/** A lost game mostly goes back a few stretches and tries again, so hard stages get practice. */
const MARKS = 32;
const GIVE_UP_ONE_IN = 7;
const STUMBLE_ONE_IN = 400;
/** Most of a game is easy and teaches little, so an easy game now and then gives up its seat. */
const LEAVE_EASY_ONE_IN = 40;

/** A game: its count of stretches, its board, and its boards at the start of the last stretches. */
const GAME_BOARD = 16;
const GAME_MARKS = 32;
const GAME_BYTES = GAME_MARKS + MARKS * 16;
/** A lesson: a board just after a move, and its danger. */
const LESSON_BYTES = 32;

let games: usize = 0;
let lessons: usize = 0;
let lessonCount = 0;
/** What `chooseMove` found: the board after the best move, and its danger. */
let chosen = i8x16.splat(0);
let chosenDanger: f32 = 0;

/** The moves played and the games lost since the last call of `train`. */
export let lives = 0;
export let deaths = 0;

export function start(thread: i32, seed: u32): void {
  becomeThread(thread, seed);
  prepareModel();
  games = reserveOwn(GAMES * GAME_BYTES);
  lessons = reserveOwn(GAMES * STRETCH * LESSON_BYTES);
  for (let game = 0; game < GAMES; game++) restart(games + game * GAME_BYTES);
}

export function train(rounds: i32, rate: f32): void {
  lives = 0;
  deaths = 0;
  for (let round = 0; round < rounds; round++) {
    lessonCount = 0;
    for (let game = 0; game < GAMES; game++) playStretch(games + game * GAME_BYTES);
    lives += lessonCount;
    for (let left = lessonCount; left > 0; left--) {
      const lesson = lessons + randomBelow(left) * LESSON_BYTES;
      learn(v128.load(lesson), load<f32>(lesson, 16), rate);
      const last = lessons + (left - 1) * LESSON_BYTES;
      v128.store(lesson, v128.load(last));
      store<f32>(lesson, load<f32>(last, 16), 16);
    }
  }
}

function restart(game: usize): void {
  store<i32>(game, 0);
  v128.store(game + GAME_BOARD, newBoard());
}

function retry(game: usize): void {
  const stretches = load<i32>(game) - 2 - randomBelow(MARKS - 1);
  if (stretches < 0 || oneIn(GIVE_UP_ONE_IN)) {
    restart(game);
  } else {
    store<i32>(game, stretches);
    v128.store(game + GAME_BOARD, v128.load(game + GAME_MARKS + (stretches % MARKS) * 16));
  }
}

function chooseMove(board: v128): bool {
  let lowest = f32.POSITIVE_INFINITY;
  for (let direction = 0; direction < 4; direction++) {
    const moved = inline.always(slide4x4(board, direction));
    if (!v128.any_true(v128.xor(moved, board))) continue;
    const score = evaluate(moved);
    if (score < lowest) {
      lowest = score;
      chosen = moved;
    }
  }
  const isAlive = lowest < f32.POSITIVE_INFINITY;
  chosenDanger = isAlive ? <f32>logistic(lowest) : 1;
  return isAlive;
}

function playStretch(game: usize): void {
  let board = v128.load(game + GAME_BOARD);
  const stretches = load<i32>(game);
  v128.store(game + GAME_MARKS + (stretches % MARKS) * 16, board);
  store<i32>(game, stretches + 1);
  if (oneIn(STUMBLE_ONE_IN)) board = stumble(board);

  const first = lessonCount;
  let isAlive = chooseMove(board);
  while (isAlive && lessonCount < first + STRETCH) {
    const lesson = lessons + lessonCount++ * LESSON_BYTES;
    v128.store(lesson, chosen);
    store<f32>(lesson, chosenDanger, 16);
    board = addTile(chosen);
    isAlive = chooseMove(board);
  }

  // Each estimate gives way to its target, from the last move back.
  let ahead = chosenDanger;
  for (let index = lessonCount - 1; index >= first; index--) {
    const lesson = lessons + index * LESSON_BYTES;
    const target = DISCOUNT * ahead;
    ahead = LAMBDA * target + (1 - LAMBDA) * load<f32>(lesson, 16);
    store<f32>(lesson, target, 16);
  }

  v128.store(game + GAME_BOARD, board);
  if (!isAlive) {
    deaths++;
    retry(game);
  } else if (isEasy(board) && oneIn(LEAVE_EASY_ONE_IN)) {
    restart(game);
  }
}
