// The entry of batch.wasm. Each batch has an instance of its own, so its arrays never move, and its
// memory is freed with it. `core/simulator.ts` of the engine says what each array and function is.
import { legalOn, legalOn4x4 } from './legal';
import { reserve } from './memory';
import { MERGES, pointsOfMerges } from './points';
import { BOARD_BYTES, boardBytes, cols, isPacked, rows, setShape, stride } from './shape';
import { slideTo } from './slide';
import { slideAndMerge4x4 } from './slide-4x4';
import {
  draw,
  GENERATOR_BYTES,
  randomMove,
  seedGenerator,
  setFourRate,
  spawn,
  spawn4x4,
} from './spawn';

/** A game's state is its generator, its legal moves, and its board as `shape.ts` lays it out. */
const LEGAL = GENERATOR_BYTES;
const BOARD = 48;
const SEED_MASK = ((<u64>1) << 53) - 1;

const SCRATCH = memory.data(BOARD_BYTES, 16);
/** The shuffle that takes the padding out of a packed board. */
const UNPAD = memory.data(16, 16);

export let actions: usize = 0;
export let boards: usize = 0;
export let legal: usize = 0;
export let rewards: usize = 0;
export let moves: usize = 0;
export let ended: usize = 0;
export let scores: usize = 0;
export let seeds: usize = 0;
export let finalBoards: usize = 0;
export let finalScores: usize = 0;
export let afterBoards: usize = 0;
export let afterRewards: usize = 0;

let states: usize = 0;
/** The games that a play-out has yet to finish. */
let running: usize = 0;
let count = 0;
let cellCount = 0;

export function open(games: i32, newRows: i32, newCols: i32, fourRate: f64): void {
  setShape(newRows, newCols);
  setFourRate(fourRate);
  count = games;
  cellCount = rows * cols;
  for (let cell = 0; isPacked && cell < cellCount; cell++) {
    store<u8>(UNPAD + cell, (cell / cols) * stride + (cell % cols));
  }
  actions = reserve(count);
  // `writeCells` spills past the last board.
  boards = reserve(count * cellCount + 16);
  legal = reserve(count);
  rewards = reserve(count * 8);
  moves = reserve(count * 4);
  ended = reserve(count);
  scores = reserve(count * 8);
  seeds = reserve(count * 8);
  finalBoards = reserve(count * cellCount);
  finalScores = reserve(count * 8);
  states = reserve(count * (BOARD + boardBytes));
  running = reserve(count * 4);
  afterRewards = reserve(count * 4 * 8);
  afterBoards = reserve(count * 4 * cellCount + 16);
}

export function deal(): void {
  for (let game = 0; game < count; game++) dealGame(game);
}

export function loadBoards(): void {
  for (let game = 0, from = boards; game < count; game++) {
    const state = inline.always(stateOf(game));
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) store<u8>(state + y * stride + x, load<u8>(from++), BOARD);
    }
    takeNextSeed(game);
    seedGame(game);
    store<u8>(legal + game, inline.always(findLegal(state)));
  }
}

export function step(): void {
  for (let game = 0; game < count; game++) {
    const state = inline.always(stateOf(game));
    const direction = <i32>load<u8>(actions + game);
    const isLegal = (load<i32>(state, LEGAL) >> direction) & 1;
    let points: f64 = 0;
    if (isLegal) points = inline.always(move(state, direction, inline.always(draw(state))));
    store<i32>(moves + (game << 2), isLegal);
    inline.always(report(game, state, points));
  }
}

/** The games take turns, because a processor overlaps moves that do not depend on one another. */
export function playOut(first: i32, end: i32, maxMoves: i32): void {
  let left = 0;
  for (let game = first; game < end; game++) {
    store<i32>(running + (left++ << 2), game);
    store<f64>(rewards + (game << 3), 0);
  }
  for (let turn = 0; left > 0; turn++) {
    for (let place = left - 1; place >= 0; place--) {
      const game = load<i32>(running + (place << 2));
      const state = inline.always(stateOf(game));
      const mask = load<i32>(state, LEGAL);
      if (mask === 0 || turn === maxMoves) {
        store<i32>(moves + (game << 2), turn);
        store<i32>(running + (place << 2), load<i32>(running + (--left << 2)));
        continue;
      }
      const draws = inline.always(draw(state));
      let direction = inline.always(randomMove(draws, mask));
      if (turn === 0) {
        const action = <i32>load<u8>(actions + game);
        if ((mask >> action) & 1) direction = action;
      }
      const points = inline.always(move(state, direction, draws));
      store<f64>(rewards + (game << 3), load<f64>(rewards + (game << 3)) + points);
    }
  }
  for (let game = first; game < end; game++) {
    report(game, stateOf(game), load<f64>(rewards + (game << 3)));
  }
}

export function findAfterstates(): void {
  for (let index = 0; index < 4 * count; index++) {
    const board = inline.always(stateOf(index >> 2)) + BOARD;
    inline.always(slideTo(board, SCRATCH, index & 3));
    store<f64>(afterRewards + (index << 3), inline.always(pointsOfMerges()));
    inline.always(writeCells(SCRATCH, afterBoards + index * cellCount));
  }
}

function stateOf(game: i32): usize {
  return states + game * (BOARD + boardBytes);
}

/** Makes a legal move, adds its tile, and gives its points. */
function move(state: usize, direction: i32, draws: v128): f64 {
  const board = state + BOARD;
  if (isPacked) {
    const moved = inline.always(slideAndMerge4x4(v128.load(board), direction, MERGES));
    const landed = inline.always(spawn4x4(state, draws, moved));
    v128.store(board, landed);
    store<i32>(state, inline.always(legalOn4x4(landed)), LEGAL);
  } else {
    slideTo(board, board, direction);
    spawn(state, draws, board);
    findLegal(state);
  }
  return inline.always(pointsOfMerges());
}

function findLegal(state: usize): i32 {
  const mask = legalOn(state + BOARD);
  store<i32>(state, mask, LEGAL);
  return mask;
}

/** Shows a game in the arrays, and replaces it if it has ended. */
function report(game: i32, state: usize, points: f64): void {
  const mask = load<i32>(state, LEGAL);
  store<f64>(rewards + (game << 3), points);
  store<f64>(scores + (game << 3), load<f64>(scores + (game << 3)) + points);
  store<u8>(legal + game, mask);
  store<u8>(ended + game, mask === 0);
  inline.always(writeCells(state + BOARD, boards + game * cellCount));
  if (mask === 0) replaceGame(game);
}

function replaceGame(game: i32): void {
  memory.copy(finalBoards + game * cellCount, boards + game * cellCount, cellCount);
  store<f64>(finalScores + (game << 3), load<f64>(scores + (game << 3)));
  takeNextSeed(game);
  dealGame(game);
}

function takeNextSeed(game: i32): void {
  const seed = <u64>load<f64>(seeds + (game << 3));
  store<f64>(seeds + (game << 3), <f64>((seed + count) & SEED_MASK));
}

function seedGame(game: i32): void {
  const state = inline.always(stateOf(game));
  seedGenerator(state, <u64>load<f64>(seeds + (game << 3)), state + BOARD);
  store<f64>(scores + (game << 3), 0);
}

function dealGame(game: i32): void {
  const state = inline.always(stateOf(game));
  for (let at = 0; at < boardBytes; at += 16) v128.store(state + at, i8x16.splat(0), BOARD);
  seedGame(game);
  spawn(state, draw(state), state + BOARD);
  spawn(state, draw(state), state + BOARD);
  store<u8>(legal + game, findLegal(state));
  writeCells(state + BOARD, boards + game * cellCount);
}

/** Writes a board without its padding. It spills into the next, so write boards in their order. */
function writeCells(board: usize, to: usize): void {
  if (isPacked) v128.store(to, i8x16.swizzle(v128.load(board), v128.load(UNPAD)));
  else for (let y = 0; y < rows; y++) v128.store(to + y * cols, v128.load(board + (y << 4)));
}
