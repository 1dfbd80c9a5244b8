import { halvesOf, keyOf, layerOf } from './formation-cells';

// Looks boards up in a table of a solved formation. The engine's `formation/table.ts` says how one
// is laid out.

const PLACEMENTS = 1 << 16;
const PLACEMENT_BYTES = 32;
const BUILT = 255;
const STARTS = PLACEMENTS + 64 * PLACEMENT_BYTES;
const LAYERS = 320;
const BOARDS = STARTS + (LAYERS + 1) * 4;
const VALUE_STEPS: f64 = 4095;

/** The locked tiles of the board last found, at home and with their new tile, on a clear board. */
export let builtBoard = i8x16.splat(0);

/**
 * The exact chance of failing to build the tile of this exponent, for a board just after a move.
 * -1 if the board is not in the formation, or not in the table.
 */
export function failureChance(table: usize, exponent: i32, board: v128): f64 {
  const tile = i8x16.splat(<i8>exponent);
  const number = load<u8>(table + i8x16.bitmask(i8x16.ge_u(board, tile)));
  if (number === 0) return -1;
  const placement = table + PLACEMENTS + (number - 1) * PLACEMENT_BYTES;
  const layout = load<u8>(placement, 16);
  const cells = i8x16.swizzle(board, v128.load(placement));
  const twins = i8x16.bitmask(i8x16.eq(cells, tile));
  if (!(twins & 0x8000) || !locksDiffer(cells)) return -1;

  const home = i8x16(5, 6, 7, -1, 13, 14, 15, 15, -1, -1, -1, -1, -1, -1, -1, -1);
  builtBoard = i8x16.swizzle(cells, home);
  if (layout === BUILT) return twins === 0x8000 ? -1 : 0;

  const halves = halvesOf(cells);
  const key = keyOf(layout, i32x4.extract_lane(halves, 0), i32x4.extract_lane(halves, 2));
  const steps = find(table, min(layerOf(cells), LAYERS - 1), key);
  const root = <f64>steps / VALUE_STEPS;
  return steps < 0 ? -1 : root * root;
}

/** Equal tiles could merge, which the solver did not allow for. */
function locksDiffer(cells: v128): bool {
  const first = <u64>i64x2.extract_lane(cells, 0);
  const second = <u64>i64x2.extract_lane(cells, 1);
  let present: u64 = 0;
  for (let shift: u64 = 40; shift < 64; shift += 8) {
    present |= ((<u64>1) << (first >> shift)) | ((<u64>1) << (second >> shift));
  }
  return popcnt(present) === 6;
}

/** A board's value, or -1. */
function find(table: usize, layer: i32, key: i32): i32 {
  const listBytes = load<i32>(table, STARTS + LAYERS * 4) << 1;
  const start = load<i32>(table + (layer << 2), STARTS);
  let length = load<i32>(table + (layer << 2), STARTS + 4) - start;
  if (length === 0) return -1;
  let entry = table + BOARDS + (start << 1);
  while (length > 1) {
    const half = length >> 1;
    entry += (half << 1) & -(<i32>(keyAt(entry + (half << 1), listBytes) <= key));
    length -= half;
  }
  return keyAt(entry, listBytes) === key ? load<u16>(entry + 2 * listBytes) : -1;
}

function keyAt(entry: usize, listBytes: i32): i32 {
  return ((<i32>load<u16>(entry)) << 16) | load<u16>(entry + listBytes);
}
