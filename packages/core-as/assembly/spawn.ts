import { nthBit } from './row-tables';
import { boardBytes, cellLanes, emptyLanes, isPacked, ROW_BYTES } from './shape';

// The rule for new tiles, which must agree with `board/spawn.ts` of the engine. A random number
// depends only on the seed, its stream and the board's tile sum. Here each stream has a lane.

/** A generator holds a key, a tweak and the last draw of each stream, and then the tile sum. */
const TWEAKS = 16;
const DRAWS = 32;
const TILE_SUM = 48;
export const GENERATOR_BYTES = 52;

const CELL_DRAW = DRAWS;
const VALUE_DRAW = DRAWS + 4;
const MOVE_DRAW = DRAWS + 12;

/** V8 builds a constant vector anew at each use, which takes longer than to load it. */
const FACTORS = memory.data<u32>([0x85ebca6b, 0xc2b2ae35]);

/** A draw below this gives a 4. */
let fourBelow: i64 = 0;

export function setFourRate(fourRate: f64): void {
  fourBelow = <i64>ceil(fourRate * 4294967296.0);
}

export function seedGenerator(generator: usize, seed: u64, tileSum: u32): void {
  const streams = i32x4.mul(i32x4(1, 2, 3, 4), i32x4.splat(0x9e3779b9));
  const keys = inline.always(mix(i32x4.add(inline.always(mix(i32x4.splat(<i32>seed))), streams)));
  v128.store(generator, keys);
  v128.store(
    generator,
    inline.always(mix(i32x4.add(keys, i32x4.splat(<i32>(seed >> 32))))),
    TWEAKS,
  );
  store<u32>(generator, tileSum, TILE_SUM);
}

/** Draws the numbers for a board's move and for the tile after it. A slide keeps the tile sum. */
export function draw(generator: usize): void {
  const keyed = v128.xor(v128.load32_splat(generator, TILE_SUM), v128.load(generator));
  const tweaked = i32x4.add(inline.always(mix(keyed)), v128.load(generator, TWEAKS));
  v128.store(generator, inline.always(mix(tweaked)), DRAWS);
}

/** One of the directions in a mask, each as likely as another. */
export function randomMove(generator: usize, legal: i32): i32 {
  const skip = inline.always(below(load<u32>(generator, MOVE_DRAW), popcnt(legal)));
  return inline.always(nthBit(legal, skip));
}

/** Puts the drawn tile on a board that has a gap. */
export function spawn(generator: usize, board: usize): void {
  const bits = load<u32>(generator, CELL_DRAW);
  const cell = isPacked ? inline.always(gapOn4x4(board, bits)) : gapOnRows(board, bits);
  const exponent = 1 + <i32>(<i64>load<u32>(generator, VALUE_DRAW) < fourBelow);
  store<u8>(cell, exponent);
  store<u32>(generator, load<u32>(generator, TILE_SUM) + 2 * exponent, TILE_SUM);
}

function gapOn4x4(board: usize, bits: u32): usize {
  const gaps = inline.always(gapsAt(board));
  const skip = inline.always(below(bits, popcnt(gaps)));
  // `nthBit` takes too few bits for the whole board, so the half is chosen first, with no branch.
  const inTopHalf = popcnt(gaps & 255);
  const half = (inTopHalf - skip - 1) >> 31;
  const cell = inline.always(nthBit((gaps >> (half & 8)) & 255, skip - (half & inTopHalf)));
  return board + (half & 8) + cell;
}

function gapOnRows(board: usize, bits: u32): usize {
  let count = 0;
  for (let at = 0; at < boardBytes; at += ROW_BYTES)
    count += popcnt(inline.always(gapsAt(board + at)));
  let skip = inline.always(below(bits, count));
  let row = board;
  for (; skip >= popcnt(inline.always(gapsAt(row))); row += ROW_BYTES) {
    skip -= popcnt(inline.always(gapsAt(row)));
  }
  return row + inline.always(nthBit(inline.always(gapsAt(row)), skip));
}

function gapsAt(cells: usize): i32 {
  return emptyLanes(v128.load(cells)) & cellLanes;
}

/** Scales 32 random bits to a whole number below `count`. */
function below(bits: u32, count: u32): i32 {
  return <i32>((<u64>bits * <u64>count) >> 32);
}

/** The finalizer of MurmurHash3, in each lane. */
function mix(value: v128): v128 {
  let bits = i32x4.mul(v128.xor(value, i32x4.shr_u(value, 16)), v128.load32_splat(FACTORS));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 13)), v128.load32_splat(FACTORS, 4));
  return v128.xor(bits, i32x4.shr_u(bits, 16));
}
