import { shape, words } from './shape.ts';

const SLOT_BITS = 18;
const EFFORT_BITS = 10;
const LAST_SEARCH = (1 << (31 - EFFORT_BITS)) - 1;
/** Lifts every effort above 0. */
const EFFORT_BIAS = 1 << (EFFORT_BITS - 1);

// An entry: 4 bytes of hash, 4 of the search's number and the effort spent, and 8 of danger.
const KEYS = new Int32Array(4 << SLOT_BITS);
const DANGERS = new Float64Array(KEYS.buffer);

let search = 0;
let slotMask = 0;

/** The last hashed board's slot, and the bits that tell it from others in that slot. */
export const hashed = { slot: 0, check: 0 };

/** Nothing from one search may change the next. A small one stays in the processor's cache. */
export function forgetAll(bits: number): void {
  slotMask = (1 << Math.min(bits, SLOT_BITS)) - 1;
  if (search === LAST_SEARCH) {
    KEYS.fill(0);
    search = 0;
  }
  search++;
}

export function hash(board: number): void {
  let first = 0;
  let second = 0;
  for (let at = board >> 2, end = (board + shape.boardBytes) >> 2; at < end; at++) {
    first = Math.imul(((first << 13) | (first >>> 19)) ^ words[at], 0x2c1b3c6d);
    second = Math.imul((((second << 17) | (second >>> 15)) + words[at]) | 0, 0x297a2d39);
  }
  hashed.slot = Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) >>> (32 - SLOT_BITS);
  hashed.check = second;
}

function stamp(effort: number): number {
  return (search << EFFORT_BITS) + EFFORT_BIAS + effort;
}

/** The danger that this search found with at least this effort, or -1. */
export function recall(slot: number, check: number, effort: number): number {
  const at = slot & slotMask;
  const known = KEYS[at * 4] === check && KEYS[at * 4 + 1] >= stamp(effort);
  return known ? DANGERS[at * 2 + 1] : -1;
}

export function remember(slot: number, check: number, effort: number, danger: number): void {
  const at = slot & slotMask;
  KEYS[at * 4] = check;
  KEYS[at * 4 + 1] = stamp(effort);
  DANGERS[at * 2 + 1] = danger;
}
