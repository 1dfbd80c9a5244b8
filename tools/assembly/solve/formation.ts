import { failureChance } from '../../../packages/core-as/assembly/formation';
import { aboveFloor } from '../../../packages/core-as/assembly/late';
import { reserve } from '../../../packages/core-as/assembly/memory';
import { setShape } from '../../../packages/core-as/assembly/shape';
import { slide4x4 } from '../../../packages/core-as/assembly/slide-4x4';
import { base, cellsOf, halvesOf, indexOf, listHalves } from './layers';

// A board's value is the square root of its chance to fail, in 16 bits.

export const FAILED = 0xffff;
/** What `indexAfter` gives for a move that builds the twin, and for one that is not allowed. */
export const BUILT = -1;
export const BARRED = -2;

/** The smallest locked tile. The others have the top bit set too, and differ so that none merge. */
export const SMALLEST = 0x80;

/** A layout: the cell for each lane of `cellsOf`, its inverse, the locked tiles, and the built cells. */
export const LAYOUTS = reserve(255 * 64);
const PLACES = 16;
const LOCKS = 32;
const BUILT_CELLS = 48;
/** By the smallest locked tile's cell and the cells of all: the layout, plus 1. */
const LAYOUT_BY_LOCKS = reserve(16 << 16);

export let layouts = 0;
export let fourRate: f32 = 0;
let nextTable: usize = 0;
let nextFloor: f64 = 0;
let builtValue = 0;

/** Call once, after writing LAYOUTS. */
export function setFormation(
  count: i32,
  twin: i32,
  firstCells: i32,
  secondCells: i32,
  share: f32,
): void {
  layouts = count;
  fourRate = share;
  setShape(4, 4);
  listHalves(twin, firstCells, secondCells);
  for (let layout = 0; layout < layouts; layout++) {
    store<u8>(LAYOUT_BY_LOCKS + locksOf(boardOf(layout, 0, 0)), layout + 1);
  }
}

/** Success then counts by how well it begins the formation of this table. */
export function setNextTable(address: usize, floor: f64): void {
  nextTable = address;
  nextFloor = floor;
}

function valueOfEntry(board: v128): i32 {
  const failure = failureChance(nextTable, i8x16.min_u(board, i8x16.splat(<i8>(base + 1))));
  return failure < 0 ? FAILED : <i32>(sqrt(aboveFloor(failure, nextFloor)) * FAILED + 0.5);
}

/** The value at what `indexAfter` has just given. */
export function valueAt(values: usize, index: i32): i32 {
  return select(builtValue, <i32>load<u16>(values + (index << 1)), index === BUILT);
}

function locksOf(board: v128): i32 {
  const smallest = ctz(i8x16.bitmask(i8x16.eq(board, i8x16.splat(<i8>SMALLEST))));
  return (smallest << 16) | i8x16.bitmask(board);
}

export function boardOf(layout: i32, first: i32, second: i32): v128 {
  const entry = LAYOUTS + (layout << 6);
  const free = i8x16.swizzle(inline.always(cellsOf(first, second)), v128.load(entry, PLACES));
  return v128.or(free, v128.load(entry, LOCKS));
}

/** The place in its layer of the board that a move leads to, or BUILT, or BARRED. */
export function indexAfter(board: v128, direction: i32, offsets: usize): i32 {
  const moved = inline.always(slide4x4(board, direction));
  const layout = <i32>load<u8>(LAYOUT_BY_LOCKS + inline.always(locksOf(moved))) - 1;
  const built = i8x16.bitmask(i8x16.eq(moved, i8x16.splat(<i8>base)));
  if (built) {
    if (layout < 0 || !(built & load<u16>(LAYOUTS + (layout << 6), BUILT_CELLS))) return BARRED;
    if (nextTable) builtValue = valueOfEntry(moved);
    return BUILT;
  }

  // Whether a move is allowed is too random for a branch.
  const isAllowed = <i32>(layout >= 0) & <i32>v128.any_true(v128.xor(moved, board));
  const cells = i8x16.swizzle(moved, v128.load(LAYOUTS + (select(layout, 0, isAllowed) << 6)));
  const halves = v128.and(inline.always(halvesOf(cells)), i32x4.splat(-isAllowed));
  const first = i32x4.extract_lane(halves, 0);
  const index = inline.always(indexOf(offsets, layout, first, i32x4.extract_lane(halves, 2)));
  return select(index, BARRED, isAllowed);
}

/** Room for a layer's values, with that of BARRED just before it. */
export function reserveValues(boards: i32): usize {
  const values = reserve(64 + boards * 2) + 64;
  store<u16>(values + BARRED * 2, FAILED);
  return values;
}
