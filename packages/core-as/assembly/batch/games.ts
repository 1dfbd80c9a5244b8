// Starts, steps and ends the games of a batch, and shows them in its arrays.
import {
  actions,
  blockOf,
  boards,
  count,
  ended,
  finalBoards,
  finalScores,
  laneOf,
  legal,
  moves,
  rewards,
  scores,
  seeds,
} from './arrays';
import { CELLS, cellCount, copyGame, LANES, LEGAL, MAX_CELLS, writeGames } from './block';
import { bitsOf, findLegal, move } from './moves';
import { seedGame, spawn } from './spawn';

const SEED_MASK = ((<u64>1) << 53) - 1;
const ASIDE = memory.data(CELLS + MAX_CELLS * LANES, 16);

export function deal(): void {
  for (let first = 0; first < count; first += LANES) {
    for (let game = first; game < first + LANES; game++) startGame(game, 0);
    dealTiles(blockOf(first), i8x16.splat(-1));
    show(first);
  }
}

export function loadBoards(): void {
  for (let game = 0, from = boards; game < count; game++) {
    let tileSum: u64 = 0;
    for (let cell = 0, to = cellsOf(game); cell < cellCount; cell++, to += LANES) {
      const exponent = load<u8>(from++);
      store<u8>(to, exponent);
      tileSum += ((<u64>1) << exponent) & ~1;
    }
    takeNextSeed(game);
    startGame(game, <u32>tileSum);
  }
  for (let first = 0; first < count; first += LANES)
    v128.store(legal + first, findLegal(blockOf(first)));
}

export function step(skipsEnded: bool): bool {
  let largest = i8x16.splat(0);
  for (let at = 0; at < count; at += LANES) largest = i8x16.max_u(largest, v128.load(actions + at));
  if (v128.any_true(v128.and(largest, i8x16.splat(~3)))) return false;

  memory.fill(rewards, 0, (count + LANES) * 8);
  memory.fill(moves, 0, (count + LANES) * 4);
  for (let first = 0; first < count; first += LANES) {
    const block = blockOf(first);
    // Every lane of a block slides, so a game that is to wait is set aside and then put back.
    const waiting = skipsEnded ? i8x16.bitmask(i8x16.neg(v128.load(ended + first))) : 0;
    for (let rest = waiting; rest; rest &= rest - 1) copyGame(block, ctz(rest), ASIDE, ctz(rest));
    move(
      block,
      inline.always(bitsOf(v128.load(actions + first))),
      rewards + 8 * first,
      moves + 4 * first,
    );
    for (let rest = waiting; rest; rest &= rest - 1) putBack(first + ctz(rest));
    report(first);
  }
  return true;
}

function putBack(game: i32): void {
  copyGame(ASIDE, laneOf(game), blockOf(game), laneOf(game));
  store<f64>(rewards + 8 * game, 0);
  store<u32>(moves + 4 * game, 0);
}

/** Adds up a block's rewards, replaces its games that have ended, and shows it. */
export function report(first: i32): void {
  const block = blockOf(first);
  for (let at = 8 * first; at < 8 * (first + LANES); at += 16) {
    v128.store(scores + at, f64x2.add(v128.load(scores + at), v128.load(rewards + at)));
  }
  const isOver = i8x16.eq(v128.load(block, LEGAL), i8x16.splat(0));
  v128.store(ended + first, i8x16.neg(isOver));
  if (v128.any_true(isOver)) {
    for (let over = i8x16.bitmask(isOver); over; over &= over - 1) endGame(first + ctz(over));
    dealTiles(block, isOver);
  }
  show(first);
}

function show(first: i32): void {
  v128.store(legal + first, v128.load(blockOf(first), LEGAL));
  writeGames(blockOf(first) + CELLS, cellCount, boards + first * cellCount);
}

/** Keeps a game's last board and score, and leaves the next game's empty board in its place. */
function endGame(game: i32): void {
  const board = finalBoards + game * cellCount;
  for (let cell = 0, at = cellsOf(game); cell < cellCount; cell++, at += LANES) {
    store<u8>(board + cell, load<u8>(at));
    store<u8>(at, 0);
  }
  store<f64>(finalScores + 8 * game, load<f64>(scores + 8 * game));
  takeNextSeed(game);
  startGame(game, 0);
}

function takeNextSeed(game: i32): void {
  const seed = <u64>load<f64>(seeds + 8 * game);
  store<f64>(seeds + 8 * game, <f64>((seed + count) & SEED_MASK));
}

function startGame(game: i32, tileSum: u32): void {
  seedGame(blockOf(game), laneOf(game), <u64>load<f64>(seeds + 8 * game), tileSum);
  store<f64>(scores + 8 * game, 0);
}

function dealTiles(block: usize, games: v128): void {
  spawn(block, games);
  spawn(block, games);
  findLegal(block);
}

/** A game's first cell. The others are LANES bytes apart. */
function cellsOf(game: i32): usize {
  return blockOf(game) + CELLS + laneOf(game);
}
