// What a programmer would write in place of the engine: a 4×4 board as two 32-bit words, four bits
// a cell, with a table for every row. It keeps to the game's rules up to the tile 32768.

export interface Bitboard {
  xorshift(state: number): number;
  choose(mask: number, bits: number): number;
  turnBlocks(rows: number): number;
  topOf(top: number, bottom: number): number;
  bottomOf(top: number, bottom: number): number;
  legalMoves(boards: Int32Array, at: number): number;
  slide(boards: Int32Array, from: number, to: number, direction: number): number;
  spawn(boards: Int32Array, at: number, bits: number): void;
}

/**
 * Call it once. All is inside a function because the bundler makes variables of a module's
 * constants, and that would slow the baseline down by as much as half.
 */
export function newBitboard(): Bitboard {
  const UP = 0;
  const RIGHT = 1;
  const DOWN = 2;
  const LEFT = 3;

  /** By a row, and then by a row plus 65536: that row after a move to the left, and to the right. */
  const SLID = new Uint16Array(2 << 16);
  const POINTS = new Int32Array(1 << 16);
  /** By a row: the bits of LEFT and RIGHT where those change it. */
  const LEGAL = new Uint8Array(1 << 16);

  const mirror = (row: number): number =>
    ((row & 0xf) << 12) | ((row & 0xf0) << 4) | ((row >> 4) & 0xf0) | (row >> 12);

  for (let row = 0; row < 1 << 16; row++) {
    const tiles = [0, 4, 8, 12].map((shift) => (row >> shift) & 15).filter(Boolean);
    for (let at = 0; at < tiles.length; at++) {
      if (tiles[at] !== tiles[at + 1] || tiles[at] === 15) continue;
      tiles.splice(at, 2, tiles[at] + 1);
      POINTS[row] += 1 << tiles[at];
    }
    const slid = tiles.reduce((bits, tile, at) => bits | (tile << (4 * at)), 0);
    SLID[row] = slid;
    SLID[65536 + mirror(row)] = mirror(slid);
    if (slid === row) continue;
    LEGAL[row] |= 1 << LEFT;
    LEGAL[mirror(row)] |= 1 << RIGHT;
  }

  /** By four times a mask of legal moves: those moves in order. */
  const CHOICES = new Uint8Array(64);
  const CHOICE_COUNTS = new Uint8Array(16);
  for (let mask = 0; mask < 16; mask++) {
    for (const direction of [UP, RIGHT, DOWN, LEFT]) {
      if ((mask >> direction) & 1) CHOICES[4 * mask + CHOICE_COUNTS[mask]++] = direction;
    }
  }

  /** One of the moves in a mask, by 16 random bits. */
  function choose(mask: number, bits: number): number {
    return CHOICES[4 * mask + (((bits & 0xffff) * CHOICE_COUNTS[mask]) >>> 16)];
  }

  function xorshift(state: number): number {
    const first = state ^ (state << 13);
    const second = first ^ (first >>> 17);
    return second ^ (second << 5);
  }

  /** Transposes the 2×2 blocks of two rows. `topOf` and `bottomOf` then transpose the whole. */
  const turnBlocks = (rows: number): number =>
    (rows & 0xf0f00f0f) | ((rows & 0xf0f0) << 12) | ((rows >>> 12) & 0xf0f0);
  const topOf = (top: number, bottom: number): number =>
    (top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8);
  const bottomOf = (top: number, bottom: number): number =>
    (bottom & 0xff00ff00) | ((top >>> 8) & 0x00ff00ff);

  const slideRows = (rows: number, table: number): number =>
    SLID[table + (rows & 0xffff)] | (SLID[table + (rows >>> 16)] << 16);
  const pointsOf = (rows: number): number => POINTS[rows & 0xffff] + POINTS[rows >>> 16];
  const legalOf = (rows: number): number => LEGAL[rows & 0xffff] | LEGAL[rows >>> 16];

  /** The lowest bit of each empty cell. */
  function gapsOf(rows: number): number {
    const pairs = rows | (rows >>> 2);
    return ~(pairs | (pairs >>> 1)) & 0x11111111;
  }

  /** A board is two words of an Int32Array, from `at` on: its top half, and then its bottom half. */
  function legalMoves(boards: Int32Array, at: number): number {
    const top = turnBlocks(boards[at]);
    const bottom = turnBlocks(boards[at + 1]);
    const columns = legalOf(topOf(top, bottom)) | legalOf(bottomOf(top, bottom));
    const vertical = (columns >> LEFT) | ((columns & (1 << RIGHT)) << 1);
    return legalOf(boards[at]) | legalOf(boards[at + 1]) | vertical;
  }

  /** Slides the board at `from` to `to`, and gives the points. */
  function slide(boards: Int32Array, from: number, to: number, direction: number): number {
    const table = ((direction + 1) & 2) << 15;
    const top = boards[from];
    const bottom = boards[from + 1];
    if (direction & 1) {
      boards[to] = slideRows(top, table);
      boards[to + 1] = slideRows(bottom, table);
      return pointsOf(top) + pointsOf(bottom);
    }
    const left = topOf(turnBlocks(top), turnBlocks(bottom));
    const right = bottomOf(turnBlocks(top), turnBlocks(bottom));
    const slidLeft = turnBlocks(slideRows(left, table));
    const slidRight = turnBlocks(slideRows(right, table));
    boards[to] = topOf(slidLeft, slidRight);
    boards[to + 1] = bottomOf(slidLeft, slidRight);
    return pointsOf(left) + pointsOf(right);
  }

  /** Adds a tile, by 32 random bits. One in ten is a 4. */
  function spawn(boards: Int32Array, at: number, bits: number): void {
    const top = gapsOf(boards[at]);
    const bottom = gapsOf(boards[at + 1]);
    const inTop = Math.imul(top, 0x11111111) >>> 28;
    const count = inTop + (Math.imul(bottom, 0x11111111) >>> 28);
    let skip = ((bits >>> 16) * count) >>> 16;
    let gaps = top;
    let half = at;
    if (skip >= inTop) {
      skip -= inTop;
      gaps = bottom;
      half++;
    }
    for (; skip > 0; skip--) gaps &= gaps - 1;
    boards[half] |= (gaps & -gaps) << ((bits & 0xffff) < 6554 ? 1 : 0);
  }

  return { xorshift, choose, turnBlocks, topOf, bottomOf, legalMoves, slide, spawn };
}
