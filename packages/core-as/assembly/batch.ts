// The entry of batch.wasm. Each batch has an instance of its own, so its arrays never move, and its
// memory is freed with it. `core/simulator.ts` of the engine says what each array and function is.
import {
  BOARD,
  chooseAll,
  DIRECTION,
  drawAll,
  GROUP,
  LEGAL,
  LIST,
  MOVES,
  moveAll,
  POINTS,
} from './batch-moves';
import { legalOn } from './legal';
import { reserve } from './memory';
import { pointsOfMerges } from './points';
import { BOARD_BYTES, boardBytes, cols, isPacked, rows, setShape, stride } from './shape';
import { slideTo } from './slide';
import { draw, seedGenerator, setFourRate, spawn } from './spawn';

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
  afterRewards = reserve(count * 4 * 8);
  afterBoards = reserve(count * 4 * cellCount + 16);
}

export function deal(): void {
  for (let game = 0; game < count; game++) dealGame(game);
}

export function loadBoards(): void {
  for (let game = 0, from = boards; game < count; game++) {
    const state = inline.always(stateOf(game));
    let tileSum: u64 = 0;
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        const exponent = load<u8>(from++);
        store<u8>(state + y * stride + x, exponent, BOARD);
        tileSum += ((<u64>1) << exponent) & ~1;
      }
    }
    takeNextSeed(game);
    seedGame(game, <u32>tileSum);
    showLegal(game);
  }
}

export function step(): void {
  for (let first = 0; first < count; first += GROUP) stepGroup(first, min(first + GROUP, count));
}

export function playOut(maxMoves: i32): void {
  for (let first = 0; first < count; first += GROUP) {
    const last = min(first + GROUP, count);
    let end = listGames(first, last);
    // The games whose action was blocked begin a move behind the others.
    if (maxMoves > 0) {
      drawAll(end);
      moveAll(end);
    }
    end = LIST;
    for (let game = first; game < last; game++, end += 4) store<usize>(end, stateOf(game));
    for (end = keepPlaying(end, maxMoves); end > LIST; end = keepPlaying(end, maxMoves)) {
      drawAll(end);
      chooseAll(end);
      moveAll(end);
    }
    report(first, last);
  }
}

export function findAfterstates(): void {
  for (let index = 0; index < 4 * count; index++) {
    inline.always(slideTo(inline.always(stateOf(index >> 2)) + BOARD, SCRATCH, index & 3));
    const points = inline.always(pointsOfMerges());
    store<f64>(afterRewards + (index << 3), points);
    inline.always(writeCells(SCRATCH, afterBoards + index * cellCount));
  }
}

function stateOf(game: i32): usize {
  return states + game * (BOARD + boardBytes);
}

function stepGroup(first: i32, last: i32): void {
  const end = listGames(first, last);
  drawAll(end);
  moveAll(end);
  report(first, last);
}

/** Lists the games whose action is legal, and gives the list's end. */
function listGames(first: i32, last: i32): usize {
  const stateBytes = BOARD + boardBytes;
  let end = LIST;
  let state = stateOf(first);
  for (let at = actions + first, stop = actions + last; at < stop; at++, state += stateBytes) {
    const direction = <i32>load<u8>(at);
    store<u8>(state, direction, DIRECTION);
    store<usize>(end, state);
    end += ((<i32>load<u8>(state, LEGAL) >> direction) & 1) << 2;
  }
  return end;
}

/** Drops from the list the games that are over or have made their moves, and gives its new end. */
function keepPlaying(end: usize, maxMoves: i32): usize {
  let kept = LIST;
  for (let at = LIST; at < end; at += 4) {
    const state = load<usize>(at);
    store<usize>(kept, state);
    kept += (<i32>(load<u8>(state, LEGAL) !== 0) & <i32>(load<i32>(state, MOVES) < maxMoves)) << 2;
  }
  return kept;
}

/** Shows games in the arrays, and replaces those that have ended. */
function report(first: i32, last: i32): void {
  for (let game = first; game < last; game++) {
    const state = inline.always(stateOf(game));
    const mask = load<u8>(state, LEGAL);
    const points = load<f64>(state, POINTS);
    store<f64>(rewards + (game << 3), points);
    store<f64>(scores + (game << 3), load<f64>(scores + (game << 3)) + points);
    store<i32>(moves + (game << 2), load<i32>(state, MOVES));
    store<u8>(legal + game, mask);
    store<u8>(ended + game, mask === 0);
    store<u64>(state, 0, POINTS);
    store<i32>(state, 0, MOVES);
    inline.always(writeCells(state + BOARD, boards + game * cellCount));
    if (mask === 0) replaceGame(game);
  }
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

function seedGame(game: i32, tileSum: u32): void {
  seedGenerator(stateOf(game), <u64>load<f64>(seeds + (game << 3)), tileSum);
  store<f64>(scores + (game << 3), 0);
}

function dealGame(game: i32): void {
  const state = stateOf(game);
  for (let at = 0; at < boardBytes; at += 16) v128.store(state + at, i8x16.splat(0), BOARD);
  seedGame(game, 0);
  for (let tile = 0; tile < 2; tile++) {
    draw(state);
    spawn(state, state + BOARD);
  }
  showLegal(game);
  writeCells(state + BOARD, boards + game * cellCount);
}

function showLegal(game: i32): void {
  const mask = legalOn(stateOf(game) + BOARD);
  store<u8>(stateOf(game), mask, LEGAL);
  store<u8>(legal + game, mask);
}

/** Writes a board without its padding. It spills into the next, so write boards in their order. */
function writeCells(board: usize, to: usize): void {
  if (isPacked) v128.store(to, i8x16.swizzle(v128.load(board), v128.load(UNPAD)));
  else for (let y = 0; y < rows; y++) v128.store(to + y * cols, v128.load(board + (y << 4)));
}
