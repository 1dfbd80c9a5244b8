import { logistic } from '../../../packages/core-as/assembly/logistic';
import { reserve } from '../../../packages/core-as/assembly/memory';
import { handicapOf, networkScore } from '../../../packages/core-as/assembly/network';
import { stageOf } from '../boards';
import { hasLargePair, valueBetweenEndgames } from './between';
import { addNode, NUMBER, slotFor, VALUE } from './layers';

// A value is the chance to get through all the stages that are being solved. The network gives the
// chance of one stage, which a scale turns into that.

const ENDGAME_TILES = 6;
const MAX_VALUES = 80 << 20;
/** By a board's number: its value, and the surprise that `backward.ts` adds. 0 is the lost game. */
export const VALUES = reserve(MAX_VALUES * 8);
/** By stage, modulo 256: the value of a board that is sure to get through it. */
export const SCALES = reserve(256 * 4);

export const LOCKS = reserve(16);
/** The float just above 1, which no guess reaches. */
const WON: f32 = 1.0000001;

let numbered = 1;
let twin = 0;
let twinsEnd = 0;
let lockedCells = 0;
let builtCells = 0;

export function forgetValues(): void {
  numbered = 1;
}

export function hasRoomForValues(more: i32): bool {
  return numbered + more <= MAX_VALUES;
}

/**
 * With an exponent above 0, a value is the chance to merge that twin, whatever start it gives to the
 * stage `end` that it begins.
 */
export function setTwin(exponent: i32, end: i32): void {
  twin = exponent;
  twinsEnd = end;
}

/**
 * With any cells, the tiles in them must stay as they are in LOCKS, and the twin counts as built when
 * it stands in one of `built`. That is the problem which the dense solver solves.
 */
export function setLocks(cells: i32, built: i32): void {
  lockedCells = cells;
  builtCells = built;
}

/** Whether a value is known already, so that play need not go on from its board. */
export function isSettled(value: f32): bool {
  return value === WON || value === 0;
}

export function scaleOf(board: v128): f32 {
  return load<f32>(SCALES + ((inline.always(stageOf(board)) & 255) << 2));
}

function isBetweenEndgames(board: v128): bool {
  return popcnt(inline.always(stageOf(board))) < ENDGAME_TILES && !hasLargePair(board);
}

/** No solved value passes this. */
export function ceilingOf(board: v128): f32 {
  if (twin) return 1;
  return (isBetweenEndgames(board) ? valueBetweenEndgames(board) : 1) * scaleOf(board);
}

function cellsWith(board: v128, exponent: i32): i32 {
  return i8x16.bitmask(i8x16.eq(board, i8x16.splat(<i8>exponent)));
}

function guess(board: v128): f32 {
  if (!twin && isBetweenEndgames(board)) return valueBetweenEndgames(board) * scaleOf(board);
  const value =
    <f32>(1 - inline.always(logistic(inline.always(networkScore(board))))) *
    inline.always(scaleOf(board));
  return twin ? guessForTwin(board, value) : value;
}

function guessForTwin(board: v128, value: f32): f32 {
  const twins = cellsWith(board, twin);
  if (lockedCells) {
    if (lockedCells & i8x16.bitmask(i8x16.ne(board, v128.load(LOCKS)))) return 0;
    if (twins & ~lockedCells) return twins & builtCells ? WON : 0;
  } else if (!twins && ((stageOf(board) - twinsEnd) & 255) < 128) {
    return WON;
  }
  return min<f32>(value / <f32>(1 - handicapOf(board)), 1);
}

export function addValued(open: usize, slot: usize, board: v128, value: f32): usize {
  const node = inline.always(addNode(open, slot, board));
  store<i32>(node, numbered, NUMBER);
  store<f32>(node, value, VALUE);
  store<u64>(VALUES + (numbered++ << 3), reinterpret<u32>(value));
  return node;
}

/** A board's node in an open layer. The network values one that is new. */
export function nodeOf(open: usize, board: v128): usize {
  const slot = inline.always(slotFor(open, board));
  return load<usize>(slot) || addValued(open, slot, board, guess(board));
}
