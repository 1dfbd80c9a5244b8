import type { Region } from '../core.ts';
import { HANDICAP_UNIT } from '../design.ts';
import {
  describeLarge,
  describeSmall,
  design,
  FEATURES,
  largeFeatures,
  largeView,
  useDesign,
} from './features.ts';
import { handicapFrom } from './handicap.ts';
import { words } from './shape.ts';
import { logOddsOf, squaresOf4, UNIT } from './units.ts';

// The network for boards of up to 4×4. It adds up its features' rows of 64 weights.

const WIDTH = 64;

// Both caches hold pure functions of their keys, so they change no result.
const VIEW_BITS = 11;
const VIEWS = new Int32Array(4 << VIEW_BITS);
export const VIEW_TURNS = new Uint8Array(16 << VIEW_BITS);
const VIEW_SUMS = new Int16Array(WIDTH << VIEW_BITS);
const SCORE_BITS = 12;
const BOARDS = new Int32Array(4 << SCORE_BITS);
const SCORES = new Float64Array(1 << SCORE_BITS);

const VIEW = new Int32Array(4);
const VIEW_CELLS = new Uint8Array(VIEW.buffer);

let network: Int16Array = new Int16Array(0);
let inUse: Region | undefined;
let signs = 0;

/** The caches are emptied only when the network or its design is another. */
export function useNetwork(region: Region, designBytes: Uint8Array): void {
  if (region === inUse && designBytes === design.bytes) return;
  inUse = region;
  const { buffer, byteOffset, length } = region.bytes();
  network = new Int16Array(buffer, byteOffset, length / 2);
  useDesign(designBytes);
  signs = design.rows * WIDTH;
  VIEWS.fill(-1);
  BOARDS.fill(-1);
}

/** The log-odds of the danger, for a board just after a move. */
export function networkScore(board: number): number {
  const slot = slotOf(words, board >> 2, SCORE_BITS);
  if (claim(BOARDS, slot, words, board >> 2)) SCORES[slot] = evaluate(board);
  return SCORES[slot];
}

/** Where VIEW_TURNS has the shuffle that turns a board as the network sees it. */
export function turnOf(board: number): number {
  return viewOf(board) * 16;
}

export function handicapOf(board: number): number {
  return handicapFrom(VIEW_SUMS[viewOf(board) * WIDTH + HANDICAP_UNIT] / UNIT);
}

function viewOf(board: number): number {
  for (let y = 0; y < 4; y++) VIEW[y] = largeView(words[(board >> 2) + y]);
  const slot = slotOf(VIEW, 0, VIEW_BITS);
  if (claim(VIEWS, slot, VIEW, 0)) fillView(slot);
  return slot;
}

function slotOf(rows: Int32Array, at: number, bits: number): number {
  let mixed = 0;
  for (let y = 0; y < 4; y++)
    mixed = Math.imul((mixed >>> 15) + (mixed ^ rows[at + y]), 0x2c1b3c6d);
  return mixed >>> (32 - bits);
}

/** Makes four rows the key of a cache's slot, and tells whether they are new to it. */
function claim(keys: Int32Array, slot: number, rows: Int32Array, at: number): boolean {
  let changes = 0;
  for (let y = 0; y < 4; y++) {
    changes |= keys[slot * 4 + y] ^ rows[at + y];
    keys[slot * 4 + y] = rows[at + y];
  }
  return changes !== 0;
}

function fillView(slot: number): void {
  describeLarge(VIEW_CELLS, VIEW_TURNS.subarray(slot * 16));
  for (let unit = 0; unit < WIDTH; unit++) {
    let sum = 0;
    for (let feature = 0; feature < largeFeatures(); feature++) {
      sum += network[FEATURES[feature] * WIDTH + unit];
    }
    VIEW_SUMS[slot * WIDTH + unit] = sum;
  }
}

function evaluate(board: number): number {
  const slot = viewOf(board);
  describeSmall(board, VIEW_TURNS, slot * 16);

  const weights = network;
  const { tuples } = design;
  let total = 0;
  // Four sums at a time stay in registers.
  for (let unit = 0; unit < WIDTH; unit += 4) {
    let a = VIEW_SUMS[slot * WIDTH + unit];
    let b = VIEW_SUMS[slot * WIDTH + unit + 1];
    let c = VIEW_SUMS[slot * WIDTH + unit + 2];
    let d = VIEW_SUMS[slot * WIDTH + unit + 3];
    for (let feature = 0; feature < tuples; feature++) {
      const at = (FEATURES[feature] * WIDTH + unit) | 0;
      a = (a + weights[at]) | 0;
      b = (b + weights[at + 1]) | 0;
      c = (c + weights[at + 2]) | 0;
      d = (d + weights[at + 3]) | 0;
    }
    total = (total + squaresOf4(a, b, c, d, weights, signs + unit)) | 0;
  }
  return logOddsOf(total, weights[signs + WIDTH]);
}
