import { faceValue } from '../../board/grid.ts';
import { DESIGN } from '../design.ts';
import { layoutMass, layoutOf, layoutRow, rankTiles } from './layout.ts';
import { cells } from './shape.ts';

// The network sees a board twice: its small tiles with every large one alike, and its large tiles
// alone. Each feature names one row of weights.

/** In the small view: empty, 2 to 128, and anything larger. In the large: none, and eight tiles. */
const CODES = 9;
const SUM_ROWS = 256;

const BYTES = new Uint8Array(DESIGN.bytes);
const WORDS = new Int32Array(BYTES.buffer);
const STANDINGS = new Float64Array(BYTES.buffer, DESIGN.standings);

export const design = {
  bytes: undefined as Uint8Array | undefined,
  tuples: 0,
  lines: 0,
  belowLarge: 0,
  turns: 0,
  rows: 0,
  isRanked: 0,
  isEndgame: 0,
};

/** Long enough that a tuple's padding reads an empty cell. */
const TURNED = new Uint8Array(256);
export const FEATURES = new Int32Array(20);

export function useDesign(bytes: Uint8Array): void {
  BYTES.set(bytes);
  const [tuples, lines, belowLarge, turns, rows, isRanked, isEndgame] = WORDS.subarray(
    DESIGN.counts / 4,
  );
  Object.assign(design, { bytes, tuples, lines, belowLarge, turns, rows, isRanked, isEndgame });
}

/** The large view of one row of four cells. */
export function largeView(row: number): number {
  const lowered = (row | 0x80808080) - design.belowLarge * 0x01010101;
  const stayedPositive = (lowered & 0x80808080) >>> 7;
  return lowered & (stayedPositive * 0x7f);
}

/**
 * Writes to `turn` the shuffle that turns the large tiles toward the top left, and to FEATURES those
 * of the large view.
 */
export function describeLarge(tiles: Uint8Array, turn: Uint8Array): void {
  const view = design.isRanked ? rankTiles(tiles, design.isEndgame !== 0) : tiles;
  let best = 0;
  let bestStanding = 0;
  for (let other = 0; other < design.turns; other++) {
    let standing = 0;
    for (let cell = 0; cell < 16; cell++) {
      const mass = design.isEndgame
        ? layoutMass(tiles[cell]) * 2 ** 16 + view[cell]
        : faceValue(view[cell]);
      standing += mass * STANDINGS[cell * 8 + other];
    }
    if (standing > bestStanding) {
      bestStanding = standing;
      best = other;
    }
  }

  // Tiles past the last code keep their order: each takes the highest code that is left for it.
  const present = view.some((code) => code >= CODES) && [...new Set(view)].sort((a, b) => b - a);
  let sum = 0;
  for (let lane = 0; lane < 16; lane++) {
    turn[lane] = BYTES[DESIGN.turns + best * 16 + lane];
    const code = turn[lane] < 16 ? view[turn[lane]] : 0;
    TURNED[lane] = present ? Math.min(code, Math.max(CODES - 1 - present.indexOf(code), 1)) : code;
    sum += faceValue(code);
  }

  listRows(design.lines, DESIGN.largeRows / 4);
  pickRow(design.lines, Math.floor(sum / 4) % SUM_ROWS);
  if (!design.isEndgame) return;
  const layoutAt = (lane: number): number => layoutOf(tiles[turn[lane]]);
  const from256 = (lane: number): number => Number(layoutAt(lane) > 1);
  pickRow(design.lines + 1, layoutRow(layoutAt));
  pickRow(
    design.lines + 2,
    layoutRow((lane) => layoutAt(lane) * from256(lane)),
  );
  pickRow(
    design.lines + 3,
    layoutRow((lane) => TURNED[lane] * from256(lane)),
  );
}

function pickRow(feature: number, row: number): void {
  FEATURES[feature] = WORDS[DESIGN.largeRows / 4 + feature] + row;
}

/** The rows and columns, then the sum, and in the endgame network the layouts. */
export function largeFeatures(): number {
  return design.lines + (design.isEndgame ? 4 : 1);
}

/** Writes the small view's features to FEATURES, given the turn at `turns[at]`. */
export function describeSmall(board: number, turns: Uint8Array, at: number): void {
  for (let lane = 0; lane < 16; lane++) {
    const cell = turns[at + lane];
    TURNED[lane] = cell < 16 ? Math.min(cells[board + cell], CODES - 1) : 0;
  }
  listRows(design.tuples, DESIGN.smallRows / 4);
}

/** The rows that the first tuples pick. */
function listRows(count: number, firstRows: number): void {
  for (let tuple = 0; tuple < count; tuple++) {
    const at = DESIGN.tuples + tuple * 4;
    const high = TURNED[BYTES[at + 3]] * CODES + TURNED[BYTES[at + 2]];
    const row = (high * CODES + TURNED[BYTES[at + 1]]) * CODES + TURNED[BYTES[at]];
    FEATURES[tuple] = WORDS[firstRows + tuple] + row;
  }
}
