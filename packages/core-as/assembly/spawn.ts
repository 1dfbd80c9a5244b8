import { nthBit } from './row-tables';
import { boardBytes, cellLanes, emptyLanes, isPacked, laneIndexes } from './shape';

// The rule for new tiles, which must agree with `board/spawn.ts` of the engine. A random number
// depends only on the seed, its stream and the board's tile sum. Here each stream has a lane.

const CELL_STREAM: u8 = 0;
const VALUE_STREAM: u8 = 1;
const MOVE_STREAM: u8 = 3;

/** A generator holds a key and a tweak for each stream, and then the tile sum modulo 2^32. */
const TWEAKS = 16;
const TILE_SUM = 32;
export const GENERATOR_BYTES = 36;

/** A draw below this gives a 4. */
let fourBelow: i64 = 0;

export function setFourRate(fourRate: f64): void {
  fourBelow = <i64>ceil(fourRate * 4294967296.0);
}

export function seedGenerator(generator: usize, seed: u64, board: usize): void {
  const streams = i32x4.mul(i32x4(1, 2, 3, 4), i32x4.splat(0x9e3779b9));
  const keys = mix(i32x4.add(mix(i32x4.splat(<i32>seed)), streams));
  v128.store(generator, keys);
  v128.store(generator, mix(i32x4.add(keys, i32x4.splat(<i32>(seed >> 32)))), TWEAKS);
  let sum: i64 = 0;
  for (let at = 0; at < boardBytes; at++) sum += ((<i64>1) << load<u8>(board + at)) & ~1;
  store<u32>(generator, <u32>sum, TILE_SUM);
}

/** The random numbers for a board's move and for the tile after it. A slide keeps the tile sum. */
export function draw(generator: usize): v128 {
  const keyed = v128.xor(v128.load32_splat(generator, TILE_SUM), v128.load(generator));
  return inline.always(mix(i32x4.add(inline.always(mix(keyed)), v128.load(generator, TWEAKS))));
}

/** One of the directions in a mask, each as likely as another. */
export function randomMove(draws: v128, legal: i32): i32 {
  const skip = inline.always(below(i32x4.extract_lane(draws, MOVE_STREAM), popcnt(legal)));
  return inline.always(nthBit(legal, skip));
}

/** Puts a new tile on a board that has a gap. */
export function spawn(generator: usize, draws: v128, board: usize): void {
  if (isPacked) {
    v128.store(board, inline.always(spawn4x4(generator, draws, v128.load(board))));
    return;
  }
  let count = 0;
  for (let at = 0; at < boardBytes; at += 16) count += popcnt(inline.always(gapsAt(board + at)));
  let skip = inline.always(below(i32x4.extract_lane(draws, CELL_STREAM), count));
  let row = board;
  let gaps = inline.always(gapsAt(row));
  while (skip >= popcnt(gaps)) {
    skip -= popcnt(gaps);
    row += 16;
    gaps = inline.always(gapsAt(row));
  }
  const cell = inline.always(nthBit(gaps, skip));
  v128.store(row, inline.always(withTile(generator, draws, v128.load(row), cell)));
}

export function spawn4x4(generator: usize, draws: v128, board: v128): v128 {
  const gaps = emptyLanes(board) & cellLanes;
  const skip = inline.always(below(i32x4.extract_lane(draws, CELL_STREAM), popcnt(gaps)));
  // `nthBit` takes too few bits for the whole board, so the half is chosen first, with no branch.
  const inTopHalf = popcnt(gaps & 255);
  const half = (inTopHalf - skip - 1) >> 31;
  const cell = inline.always(nthBit((gaps >> (half & 8)) & 255, skip - (half & inTopHalf)));
  return inline.always(withTile(generator, draws, board, cell + (half & 8)));
}

function withTile(generator: usize, draws: v128, cells: v128, lane: i32): v128 {
  const isFour = <i64>(<u32>i32x4.extract_lane(draws, VALUE_STREAM)) < fourBelow;
  const exponent = 1 + <i32>isFour;
  store<u32>(generator, load<u32>(generator, TILE_SUM) + 2 * exponent, TILE_SUM);
  const here = i8x16.eq(laneIndexes(), i8x16.splat(<i8>lane));
  return v128.or(cells, v128.and(here, i8x16.splat(<i8>exponent)));
}

function gapsAt(row: usize): i32 {
  return emptyLanes(v128.load(row)) & cellLanes;
}

/** Scales 32 random bits to a whole number below `count`. */
function below(bits: u32, count: u32): i32 {
  return <i32>((<u64>bits * <u64>count) >> 32);
}

/** The finalizer of MurmurHash3, in each lane. */
function mix(value: v128): v128 {
  let bits = i32x4.mul(v128.xor(value, i32x4.shr_u(value, 16)), i32x4.splat(0x85ebca6b));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 13)), i32x4.splat(0xc2b2ae35));
  return v128.xor(bits, i32x4.shr_u(bits, 16));
}
