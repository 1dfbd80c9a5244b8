// A block's games slide together: each board is turned so that its move goes left, and turned back.
import { slideLanes } from '../lanes';
import { DOWN, RIGHT, UP } from '../shape';
import { cellCount, cols, LANES, MAX_CELLS, rows } from './block';

/** Boards that are not square are padded here, so that they can be transposed. */
const SQUARE = memory.data(MAX_CELLS * LANES, 16);
/** Each line has an even number of vectors here, so that `addPoints` can take them in pairs. */
const MERGES = memory.data(MAX_CELLS * LANES, 16);

/** Slides each game's cells by the bit of its direction, and adds to its float at `points`. */
export function slideGames(cells: usize, directions: v128, points: usize): void {
  const isBackward = inline.always(isAnyOf(directions, (1 << RIGHT) | (1 << DOWN)));
  const isVertical = inline.always(isAnyOf(directions, (1 << UP) | (1 << DOWN)));
  const side = max(rows, cols);
  const lineBytes = side * LANES;
  const square = rows === cols ? cells : SQUARE;

  inline.always(rotate(cells, isBackward));
  if (square !== cells) copyRows(cells, cols * LANES, square, lineBytes);
  inline.always(transpose(square, side, isVertical));
  let merges = MERGES;
  for (let line = square, end = square + side * lineBytes; line < end; line += lineBytes) {
    inline.always(slideLanes(line, line, LANES, side, merges));
    merges += (side & ~1) * LANES;
  }
  inline.always(transpose(square, side, isVertical));
  if (square !== cells) copyRows(square, lineBytes, cells, cols * LANES);
  inline.always(rotate(cells, isBackward));
  addPoints(merges, points);
}

function isAnyOf(directions: v128, bits: i32): v128 {
  return i8x16.gt_s(v128.and(directions, i8x16.splat(<i8>bits)), i8x16.splat(0));
}

/** Gives the boards of some games a half turn. */
function rotate(cells: usize, games: v128): void {
  for (let last = cells + (cellCount - 1) * LANES; cells < last; cells += LANES, last -= LANES) {
    inline.always(swap(cells, last, games));
  }
}

function transpose(square: usize, side: i32, games: v128): void {
  const lineBytes = side * LANES;
  for (let end = square + lineBytes, left = side; left > 1; left--, end += lineBytes) {
    for (
      let across = square + LANES, down = square + lineBytes;
      across < end;
      across += LANES, down += lineBytes
    ) {
      inline.always(swap(across, down, games));
    }
    square += lineBytes + LANES;
  }
}

function swap(first: usize, second: usize, games: v128): void {
  const firstTiles = v128.load(first);
  const secondTiles = v128.load(second);
  const difference = v128.and(v128.xor(firstTiles, secondTiles), games);
  v128.store(first, v128.xor(firstTiles, difference));
  v128.store(second, v128.xor(secondTiles, difference));
}

function copyRows(from: usize, fromStep: i32, to: usize, toStep: i32): void {
  for (let y = 0; y < rows; y++, from += fromStep, to += toStep) {
    for (let at = 0; at < cols * LANES; at += LANES) v128.store(to + at, v128.load(from + at));
  }
}

/** By an exponent from 1 to 8: half of its tile's value. */
const HALF_VALUES = memory.data<u8>([0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0], 16);

/** Sums the merged tiles eight exponents at a time, since only those of one byte fit a lane. */
function addPoints(end: usize, points: usize): void {
  const halfValues = v128.load(HALF_VALUES);
  let below = i8x16.splat(0);
  for (let unit: f64 = 2; ; unit *= 256) {
    let largest = i8x16.splat(0);
    let low = largest;
    let high = largest;
    for (let at = MERGES; at < end; at += 2 * LANES) {
      // Of two neighbours, at most one has merged into the tile before it.
      const tiles = v128.or(v128.load(at), v128.load(at, LANES));
      const values = i8x16.swizzle(halfValues, i8x16.sub(tiles, below));
      low = i16x8.add(low, i16x8.extend_low_i8x16_u(values));
      high = i16x8.add(high, i16x8.extend_high_i8x16_u(values));
      largest = i8x16.max_u(largest, tiles);
    }
    inline.always(addToFour(points, i32x4.extend_low_i16x8_u(low), unit));
    inline.always(addToFour(points + 32, i32x4.extend_high_i16x8_u(low), unit));
    inline.always(addToFour(points + 64, i32x4.extend_low_i16x8_u(high), unit));
    inline.always(addToFour(points + 96, i32x4.extend_high_i16x8_u(high), unit));
    below = i8x16.add(below, i8x16.splat(8));
    if (!i8x16.bitmask(i8x16.gt_s(largest, below))) return;
  }
}

function addToFour(at: usize, sums: v128, unit: f64): void {
  const low = f64x2.mul(f64x2.convert_low_i32x4_s(sums), f64x2.splat(unit));
  const high = f64x2.mul(
    f64x2.convert_low_i32x4_s(i64x2.shuffle(sums, sums, 1, 1)),
    f64x2.splat(unit),
  );
  v128.store(at, f64x2.add(v128.load(at), low));
  v128.store(at, f64x2.add(v128.load(at, 16), high), 16);
}
