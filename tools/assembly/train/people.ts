import { DOWN, LEFT, RIGHT, UP } from '../../../packages/core-as/assembly/shape';
import { slide4x4 } from '../../../packages/core-as/assembly/slide-4x4';
import { addTile, differ, emptyCells, slideAnyhow } from './boards';
import { mostStart } from './recipe';
import { chainIn, opening, tidyCells } from './starts';
import { oneIn, randomBelow, reserveOwn } from './thread';

// Scripted players, whose games supply the boards that people reach and self-play never would.

const PLAYERS = 64;
/** A player: its board, its style, and how seldom it moves at random. */
const STYLE = 16;
const CARE = 20;
const PLAYER_BYTES = 32;

/** The first styles make the first legal move of a list, with two bits for each move. */
const HABITS = memory.data<u8>([
  <u8>(LEFT | (UP << 2) | (RIGHT << 4) | (DOWN << 6)),
  <u8>(UP | (LEFT << 2) | (RIGHT << 4) | (DOWN << 6)),
]);
const HABIT_STYLES = 2;

// biome-ignore format: a board a line
/** The others want each large tile where its cell counts most: a snake, a corner, and a block. */
const TASTES = memory.data<u8>([
  15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3,
  15, 13, 11, 9, 13, 11, 9, 7, 11, 9, 7, 5, 9, 7, 5, 3,
  15, 14, 12, 8, 13, 11, 10, 7, 6, 6, 6, 5, 2, 2, 3, 3,
]);
const STYLES = HABIT_STYLES + 3;

let players: usize = 0;
let cells: usize = 0;

export function preparePeople(): void {
  players = reserveOwn(PLAYERS * PLAYER_BYTES);
  cells = reserveOwn(16);
  for (let player = 0; player < PLAYERS; player++) sitDown(players + player * PLAYER_BYTES);
}

function sitDown(player: usize): void {
  const largest = 5 + randomBelow(max(mostStart - 4, 1));
  v128.store(player, oneIn(2) ? opening() : chainIn(tidyCells(), largest, 3 + randomBelow(3)));
  store<i32>(player, randomBelow(STYLES), STYLE);
  store<i32>(player, 1 << (2 * randomBelow(6)), CARE);
}

/** A board from some player's game, a few moves on from its last. */
export function personsBoard(): v128 {
  const player = players + randomBelow(PLAYERS) * PLAYER_BYTES;
  for (let moves = 1 + randomBelow(12); moves > 0; moves--) {
    const board = v128.load(player);
    const isCareless = oneIn(load<i32>(player, CARE));
    const moved = isCareless ? slideAnyhow(board) : slideInStyle(board, load<i32>(player, STYLE));
    if (differ(moved, board)) v128.store(player, addTile(moved));
    else sitDown(player);
  }
  return v128.load(player);
}

function slideInStyle(board: v128, style: i32): v128 {
  const habit = <i32>load<u8>(HABITS + (style % HABIT_STYLES));
  let best = board;
  let bestLiking: f64 = -1;
  for (let choice = 0; choice < 4; choice++) {
    const moved = slide4x4(board, (habit >> (choice * 2)) & 3);
    if (!differ(moved, board)) continue;
    if (style < HABIT_STYLES) return moved;
    const liking = likingOf(moved, TASTES + (style - HABIT_STYLES) * 16);
    if (liking > bestLiking) {
      bestLiking = liking;
      best = moved;
    }
  }
  return best;
}

function likingOf(board: v128, taste: usize): f64 {
  v128.store(cells, board);
  let liking: f64 = popcnt(emptyCells(board));
  for (let cell = 0; cell < 16; cell++) {
    const exponent = load<u8>(cells + cell);
    if (exponent) liking += <f64>((<i64>1) << (exponent + load<u8>(taste + cell)));
  }
  return liking;
}
