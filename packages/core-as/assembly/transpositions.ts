import { reserve } from './memory';
import { boardBytes } from './shape';

// An entry: 4 bytes of hash, 4 of the search's number and the effort spent, and 8 of danger.
const SLOT_BITS = 18;
const TABLE_BYTES = 16 << SLOT_BITS;
const TABLE = reserve(TABLE_BYTES);
const EFFORT_BITS = 10;
const LAST_SEARCH = (1 << (31 - EFFORT_BITS)) - 1;
/** Lifts every effort above 0. */
const EFFORT_BIAS = 1 << (EFFORT_BITS - 1);

let search = 0;
let slotMask = 0;

/** The last hashed board's slot, and the bits that tell it from others in that slot. */
export let slot = 0;
export let check = 0;

/** Nothing from one search may change the next. A small one stays in the processor's cache. */
export function forgetAll(bits: i32): void {
  slotMask = (1 << min(bits, SLOT_BITS)) - 1;
  if (search === LAST_SEARCH) {
    memory.fill(TABLE, 0, TABLE_BYTES);
    search = 0;
  }
  search++;
}

export function hash(board: usize): void {
  let first = 0;
  let second = 0;
  for (let at = 0; at < boardBytes; at += 4) {
    const word = load<i32>(board + at);
    first = (rotl(first, 13) ^ word) * 0x2c1b3c6d;
    second = (rotl(second, 17) + word) * 0x297a2d39;
  }
  slot = ((first ^ (first >>> 15)) * 0x2c1b3c6d) >>> (32 - SLOT_BITS);
  check = second;
}

function stamp(effort: i32): i32 {
  return (search << EFFORT_BITS) + EFFORT_BIAS + effort;
}

/** The danger that this search found with at least this effort, or -1. */
export function recall(slot: i32, check: i32, effort: i32): f64 {
  const entry = TABLE + ((slot & slotMask) << 4);
  const known = load<i32>(entry) === check && load<i32>(entry, 4) >= stamp(effort);
  return known ? load<f64>(entry, 8) : -1;
}

export function remember(slot: i32, check: i32, effort: i32, danger: f64): void {
  const entry = TABLE + ((slot & slotMask) << 4);
  store<i32>(entry, check);
  store<i32>(entry, stamp(effort), 4);
  store<f64>(entry, danger, 8);
}
