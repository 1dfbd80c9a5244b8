import { actions, blockOf, count, laneOf, moves, rewards } from './arrays';
import { CELLS, copyGame, LANES, LEGAL, MAX_CELLS } from './block';
import { report } from './games';
import { bitsOf, move } from './moves';
import { randomMoves } from './spawn';

/** A block for play-outs, in which a game that is over gives its lane to the next. */
const PLAYING = memory.data(CELLS + MAX_CELLS * LANES, 16);
/** By lane: its game, or -1; its action until it has moved; and its points and moves so far. */
const LANE_GAMES = memory.data(4 * LANES, 16);
const LANE_ACTIONS = memory.data(LANES, 16);
const LANE_POINTS = memory.data(8 * LANES, 16);
const LANE_MOVES = memory.data(4 * LANES, 16);

export function playOut(maxMoves: i32): void {
  memory.fill(LANE_GAMES, 255, 4 * LANES);
  let next = 0;
  let busy = 0xffff;
  for (let over = busy; busy; over = lanesOver(maxMoves) & busy) {
    if (!over) playRandomMoves();
    for (; over; over &= over - 1) {
      const lane = ctz(over);
      leaveLane(lane);
      if (next < count) enterLane(lane, next++);
      else busy ^= 1 << lane;
    }
  }
  for (let first = 0; first < count; first += LANES) report(first);
}

function playRandomMoves(): void {
  const given = v128.and(inline.always(bitsOf(v128.load(LANE_ACTIONS))), v128.load(PLAYING, LEGAL));
  const random = v128.and(randomMoves(PLAYING), i8x16.eq(given, i8x16.splat(0)));
  v128.store(LANE_ACTIONS, i8x16.splat(-1));
  move(PLAYING, v128.or(given, random), LANE_POINTS, LANE_MOVES);
}

function lanesOver(maxMoves: i32): i32 {
  let over = i8x16.bitmask(i8x16.eq(v128.load(PLAYING, LEGAL), i8x16.splat(0)));
  for (let lane = 0; lane < LANES; lane += 4) {
    over |=
      i32x4.bitmask(i32x4.eq(v128.load(LANE_MOVES + 4 * lane), i32x4.splat(maxMoves))) << lane;
  }
  return over;
}

function enterLane(lane: i32, game: i32): void {
  copyGame(blockOf(game), laneOf(game), PLAYING, lane);
  store<i32>(LANE_GAMES + 4 * lane, game);
  store<u8>(LANE_ACTIONS + lane, load<u8>(actions + game));
  store<f64>(LANE_POINTS + 8 * lane, 0);
  store<i32>(LANE_MOVES + 4 * lane, 0);
}

function leaveLane(lane: i32): void {
  const game = load<i32>(LANE_GAMES + 4 * lane);
  if (game < 0) return;
  copyGame(PLAYING, lane, blockOf(game), laneOf(game));
  store<f64>(rewards + 8 * game, load<f64>(LANE_POINTS + 8 * lane));
  store<i32>(moves + 4 * game, load<i32>(LANE_MOVES + 4 * lane));
}
