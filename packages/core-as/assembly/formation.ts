import { findKey } from './sorted-keys';

// Looks boards up in a table of a solved formation. The engine's `core/table.ts` says how one is
// laid out. The caller sees to it that the locked tiles differ, since the solver let none merge.

const LAYOUTS = 4;
const LAYERS = 8;
const VALUE_STEPS = 12;
const PLACEMENTS = 64;
const SLOTS = 256;
const STARTS = PLACEMENTS + SLOTS * 32;

/** What `failureChance` gives for a board that is not in the table, and for one with the twin built. */
export const UNKNOWN: f64 = -1;
export const BUILT: f64 = -2;

/** The exact chance of failing to build the twin, for a board just after a move. */
export function failureChance(table: usize, board: v128): f64 {
  const twin = v128.load8_splat(table);
  const cells =
    (i8x16.bitmask(i8x16.gt_s(board, twin)) << 16) | i8x16.bitmask(i8x16.eq(board, twin));
  let placement: usize = 0;
  for (let slot = (cells * 0x2c1b3c6d) >>> 24; ; slot++) {
    placement = table + PLACEMENTS + ((slot & (SLOTS - 1)) << 5);
    if (load<i32>(placement) === 0) return UNKNOWN;
    if (load<i32>(placement) === cells) break;
  }
  const layout = load<i32>(placement, 4);
  if (layout < 0) return BUILT;

  const free = i8x16.swizzle(board, v128.load(placement, 16));
  const layer = inline.always(sumInTwos(free));
  if (layer >= load<i32>(table, LAYERS)) return UNKNOWN;
  const key = inline.always(keyOf(free, load<i32>(table)));
  const steps = find(table, layer * load<i32>(table, LAYOUTS) + layout, key);
  const root = <f64>steps / <f64>load<i32>(table, VALUE_STEPS);
  return steps < 0 ? UNKNOWN : root * root;
}

/** The sum of tiles up to 32768, over 2. */
export function sumInTwos(cells: v128): i32 {
  const lows = i8x16.swizzle(i64x2(0x4020100804020100, 0x80), cells);
  const highs = i8x16.swizzle(i64x2(0, 0x4020100804020100), cells);
  const lanes = i32x4.add(
    i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(lows)),
    i32x4.dot_i16x8_s(i16x8.extadd_pairwise_i8x16_u(highs), i16x8.splat(256)),
  );
  const halves = i32x4.add(lanes, i64x2.shr_u(lanes, 32));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 2);
}

function keyOf(free: v128, base: i32): u32 {
  const square = base * base;
  const firsts = i16x8.mul(v128.and(free, i16x8.splat(255)), i16x8.splat(<i16>base));
  const pairs = i16x8.add(firsts, i16x8.shr_u(free, 8));
  const quads = i32x4.dot_i16x8_s(pairs, i32x4.splat(square | (1 << 16)));
  const high = i32x4.extract_lane(quads, 0) * square * square + i32x4.extract_lane(quads, 1);
  return <u32>(high * square * square + i32x4.extract_lane(quads, 2));
}

/** The value of a board among those of one layer and layout, or -1. */
function find(table: usize, group: i32, key: u32): i32 {
  const end = table + STARTS + ((load<i32>(table, LAYERS) * load<i32>(table, LAYOUTS)) << 2);
  const listBytes = load<i32>(end) << 1;
  const highs = end + 4;
  const first = load<i32>(table + (group << 2), STARTS);
  const last = load<i32>(table + (group << 2), STARTS + 4);
  const index = inline.always(findKey(highs, highs + listBytes, first, last, key));
  return index < 0 ? -1 : load<u16>(highs + 2 * listBytes + (index << 1));
}
