import { reserve } from '../../../packages/core-as/assembly/memory';
import { networkScore } from '../../../packages/core-as/assembly/network';
import { addNode, NUMBER, slotFor, VALUE } from './layers';

// A value is the chance to get through all the stages that are being solved. The network gives the
// chance of one stage, which a scale turns into that.

const MAX_VALUES = 80 << 20;
/** By a board's number: its value, and the surprise that `backward.ts` adds. 0 is the lost game. */
export const VALUES = reserve(MAX_VALUES * 8);
/** By stage, modulo 256: the value of a board that is sure to get through it. */
export const SCALES = reserve(256 * 4);

let numbered = 1;
let doubt: f64 = 0;

export function forgetValues(): void {
  numbered = 1;
}

export function hasRoomForValues(more: i32): bool {
  return numbered + more <= MAX_VALUES;
}

/** The best of several guesses is too high, so each guess has its odds of losing raised by a share. */
export function setDoubt(share: f64): void {
  doubt = share;
}

/** The sum of the tiles from 256 up, over 256 and modulo 256. */
export function stageOf(board: v128): i32 {
  const powers = i8x16.swizzle(i64x2(0x4020100804020100, 0x80), i8x16.sub_sat_u(board, i8x16.splat(7)));
  const pairs = i16x8.extadd_pairwise_i8x16_u(powers);
  const halves = <u64>i64x2.extract_lane(pairs, 0) + <u64>i64x2.extract_lane(pairs, 1);
  return <i32>((halves * 0x0001000100010001) >> 48) & 255;
}

export function scaleOf(board: v128): f32 {
  return load<f32>(SCALES + (inline.always(stageOf(board)) << 2));
}

export function guess(board: v128): f32 {
  const danger = inline.always(networkScore(board));
  return <f32>((1 - danger) * (1 - doubt * danger)) * inline.always(scaleOf(board));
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
