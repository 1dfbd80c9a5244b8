// A block is 16 games, one in each lane. It has a vector for each cell, so one instruction serves
// all the games, whatever their size and whichever way each of them moves.

export const LANES = 16;
export const MAX_CELLS = 12 * 12;

/** Where a block's parts are, in bytes. It begins with rows that have a 32-bit word for each game. */
export const WORD_ROW = 4 * LANES;
export const KEYS = 0;
export const TWEAKS = 3 * WORD_ROW;
export const TILE_SUMS = 6 * WORD_ROW;
/** The rest have a byte for each game. This one has a bit for each legal direction. */
export const LEGAL = 7 * WORD_ROW;
export const CELLS = LEGAL + LANES;

export let rows = 0;
export let cols = 0;
export let cellCount = 0;
export let blockBytes = 0;

export function setSize(newRows: i32, newCols: i32): void {
  rows = newRows;
  cols = newCols;
  cellCount = rows * cols;
  blockBytes = CELLS + cellCount * LANES;
}

export function copyGame(from: usize, fromLane: i32, to: usize, toLane: i32): void {
  for (let at = 0; at < LEGAL; at += WORD_ROW) {
    store<u32>(to + at + 4 * toLane, load<u32>(from + at + 4 * fromLane));
  }
  for (let at = LEGAL; at < blockBytes; at += LANES) {
    store<u8>(to + at + toLane, load<u8>(from + at + fromLane));
  }
}

/** Adds a byte of each game to its word in a row. */
export function addToWords(row: usize, bytes: v128): void {
  inline.always(addToEight(row, i16x8.extend_low_i8x16_u(bytes)));
  inline.always(addToEight(row + 32, i16x8.extend_high_i8x16_u(bytes)));
}

function addToEight(at: usize, halves: v128): void {
  v128.store(at, i32x4.add(v128.load(at), i32x4.extend_low_i16x8_u(halves)));
  v128.store(at, i32x4.add(v128.load(at, 16), i32x4.extend_high_i16x8_u(halves)), 16);
}

const INTERLEAVED = memory.data(16 * LANES, 16);

/**
 * Writes so many cells of each game, game after game. It spills up to 15 bytes past the last game,
 * so write blocks in their order.
 */
export function writeGames(cells: usize, count: i32, to: usize): void {
  // The last cells go first, so that what they spill into the next game is written over.
  for (let first = (count - 1) & ~15; first >= 0; first -= 16) {
    // Interleaving twice transposes 16 cells of 16 games.
    for (let part = 0; part < 4; part++) {
      inline.always(interleave(cells + ((first + part) << 4), INTERLEAVED + (part << 6), 16));
    }
    for (let part = 0; part < 4; part++) {
      inline.always(interleave(INTERLEAVED + (part << 4), to + first + 4 * part * count, count));
    }
  }
}

/** Interleaves the bytes of every fourth vector, four in all, into vectors `step` bytes apart. */
function interleave(from: usize, to: usize, step: i32): void {
  const first = v128.load(from);
  const second = v128.load(from, 64);
  const third = v128.load(from, 128);
  const fourth = v128.load(from, 192);
  const lowOdd = inline.always(zipLow(first, third));
  const lowEven = inline.always(zipLow(second, fourth));
  const highOdd = inline.always(zipHigh(first, third));
  const highEven = inline.always(zipHigh(second, fourth));
  v128.store(to, inline.always(zipLow(lowOdd, lowEven)));
  v128.store(to + step, inline.always(zipHigh(lowOdd, lowEven)));
  v128.store(to + 2 * step, inline.always(zipLow(highOdd, highEven)));
  v128.store(to + 3 * step, inline.always(zipHigh(highOdd, highEven)));
}

function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
