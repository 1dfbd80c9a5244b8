// The rule for new tiles, which must agree with `board/spawn.ts` of the engine. A random number
// depends only on the seed, its stream and the board's tile sum, which a slide keeps.
import {
  addToWords,
  blockBytes,
  CELLS,
  KEYS,
  LANES,
  LEGAL,
  TILE_SUMS,
  TWEAKS,
  WORD_ROW,
} from './block';

/** The rows of the keys and the tweaks, which are for the engine's streams 0, 1 and 3. */
const CELL_STREAM = 0;
const VALUE_STREAM = WORD_ROW;
const MOVE_STREAM = 2 * WORD_ROW;

/** V8 builds a constant vector anew at each use, which takes longer than to load it. */
const FACTORS = memory.data<u32>([0x85ebca6b, 0xc2b2ae35]);

/** The largest draw that gives a 4, or -1. */
let lastFour: i64 = -1;

export function setFourRate(fourRate: f64): void {
  lastFour = <i64>ceil(fourRate * 4294967296.0) - 1;
}

export function seedGame(block: usize, lane: i32, seed: u64, tileSum: u32): void {
  const streams = i32x4.mul(i32x4(1, 2, 4, 0), i32x4.splat(0x9e3779b9));
  const keys = inline.always(mix(i32x4.add(inline.always(mix(i32x4.splat(<i32>seed))), streams)));
  const tweaks = inline.always(mix(i32x4.add(keys, i32x4.splat(<i32>(seed >> 32)))));
  inline.always(storeStreams(block + KEYS + 4 * lane, keys));
  inline.always(storeStreams(block + TWEAKS + 4 * lane, tweaks));
  store<u32>(block + 4 * lane, tileSum, TILE_SUMS);
}

/** Gives a new tile to each game of a mask. Those games have a gap. */
export function spawn(block: usize, games: v128): void {
  const end = block + blockBytes;
  const empty = i8x16.splat(0);
  let gaps = empty;
  for (let at = block + CELLS; at < end; at += LANES)
    gaps = i8x16.sub(gaps, i8x16.eq(v128.load(at), empty));

  let skips = inline.always(drawBelow(block, CELL_STREAM, gaps));
  const exponents = v128.and(i8x16.sub(i8x16.splat(1), inline.always(drawFours(block))), games);
  for (let at = block + CELLS; at < end; at += LANES) {
    const tiles = v128.load(at);
    v128.store(at, v128.or(tiles, v128.and(exponents, i8x16.eq(v128.or(tiles, skips), empty))));
    skips = i8x16.add(skips, i8x16.eq(tiles, empty));
  }
  inline.always(addToWords(block + TILE_SUMS, i8x16.add(exponents, exponents)));
}

/** For each game, the bit of one of its legal directions, each as likely as another. */
export function randomMoves(block: usize): v128 {
  let legal = v128.load(block, LEGAL);
  let skips = inline.always(drawBelow(block, MOVE_STREAM, i8x16.popcnt(legal)));
  for (let skipped = 0; skipped < 3; skipped++) {
    const isSkipping = i8x16.gt_s(skips, i8x16.splat(0));
    legal = v128.and(legal, i8x16.add(legal, isSkipping));
    skips = i8x16.add(skips, isSkipping);
  }
  return v128.and(legal, i8x16.neg(legal));
}

function storeStreams(at: usize, words: v128): void {
  v128.store32_lane(at + CELL_STREAM, words, 0);
  v128.store32_lane(at + VALUE_STREAM, words, 1);
  v128.store32_lane(at + MOVE_STREAM, words, 2);
}

/** For each game, a whole number below its count. */
function drawBelow(block: usize, stream: i32, counts: v128): v128 {
  return i8x16.narrow_i16x8_u(
    inline.always(drawEightBelow(block, stream, i16x8.extend_low_i8x16_u(counts))),
    inline.always(drawEightBelow(block + 32, stream, i16x8.extend_high_i8x16_u(counts))),
  );
}

function drawEightBelow(games: usize, stream: i32, counts: v128): v128 {
  return i16x8.narrow_i32x4_u(
    inline.always(scale(inline.always(draw(games, stream)), i32x4.extend_low_i16x8_u(counts))),
    inline.always(
      scale(inline.always(draw(games + 16, stream)), i32x4.extend_high_i16x8_u(counts)),
    ),
  );
}

/** The high 32 bits of each product. */
function scale(bits: v128, counts: v128): v128 {
  const low = i32x4.mul(i32x4.shr_u(i32x4.shl(bits, 16), 16), counts);
  return i32x4.shr_u(i32x4.add(i32x4.mul(i32x4.shr_u(bits, 16), counts), i32x4.shr_u(low, 16)), 16);
}

/** The games whose next tile is a 4. */
function drawFours(block: usize): v128 {
  if (lastFour < 0) return i8x16.splat(0);
  return i8x16.narrow_i16x8_s(
    inline.always(drawEightFours(block)),
    inline.always(drawEightFours(block + 32)),
  );
}

function drawEightFours(games: usize): v128 {
  const last = i32x4.splat(<i32>lastFour);
  return i16x8.narrow_i32x4_s(
    i32x4.le_u(inline.always(draw(games, VALUE_STREAM)), last),
    i32x4.le_u(inline.always(draw(games + 16, VALUE_STREAM)), last),
  );
}

/** 32 random bits for each of four games, whose words are so far into their block. */
function draw(games: usize, stream: i32): v128 {
  const keyed = v128.xor(v128.load(games, TILE_SUMS), v128.load(games + stream, KEYS));
  return inline.always(
    mix(i32x4.add(inline.always(mix(keyed)), v128.load(games + stream, TWEAKS))),
  );
}

/** The finalizer of MurmurHash3, in each lane. */
function mix(value: v128): v128 {
  let bits = i32x4.mul(v128.xor(value, i32x4.shr_u(value, 16)), v128.load32_splat(FACTORS));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 13)), v128.load32_splat(FACTORS, 4));
  return v128.xor(bits, i32x4.shr_u(bits, 16));
}
