import { halvesOf } from '../../../packages/core-as/assembly/formation-cells';
import { reserve } from '../../../packages/core-as/assembly/memory';
import { setShape } from '../../../packages/core-as/assembly/shape';
import { slide4x4 } from '../../../packages/core-as/assembly/slide-4x4';
import { cellsOf, indexOf, listHalves } from './layers';

// A board's value is the square root of its chance to fail, in 16 bits: most boards worth playing
// seldom fail, and the root keeps their small differences.

export const FAILED = 0xffff;
/** What `indexAfter` gives for a move that builds the tile, and for one that is not allowed. */
export const BUILT = -1;
export const BARRED = -2;

const MAX_LAYOUTS = 5;
/** By layout: the board's cell for each lane, and the lane for each cell. */
export const LANES = reserve(MAX_LAYOUTS * 16);
const PLACES = reserve(MAX_LAYOUTS * 16);
/** By the cells that are locked: the layout, plus 1. */
const LAYOUT_BY_LOCKS = reserve(1 << 16);
/** Locked tiles have the top bit set, and differ so that none merge. */
const FIRST_LOCKS: u64 = 0x8a88860000000000;
const SECOND_LOCKS: u64 = 0x908e8c0000000000;

export let layouts = 0;
export let fourRate: f32 = 0;
let target = 0;
let builtCells = 0;

/** Call once, after writing LANES. `cells` has a bit for each cell where the tile counts. */
export function setFormation(layoutCount: i32, exponent: i32, cells: i32, share: f32): void {
  layouts = layoutCount;
  target = exponent;
  builtCells = cells;
  fourRate = share;
  setShape(4, 4);
  listHalves(target);
  for (let layout = 0; layout < layouts; layout++) {
    for (let lane = 0; lane < 16; lane++) {
      store<u8>(PLACES + layout * 16 + load<u8>(LANES + layout * 16 + lane), lane);
    }
    store<u8>(LAYOUT_BY_LOCKS + i8x16.bitmask(boardOf(layout, 0, 0)), layout + 1);
  }
}

export function boardOf(layout: i32, first: i32, second: i32): v128 {
  const top = i64x2.splat(inline.always(cellsOf(first)) | FIRST_LOCKS);
  const cells = i64x2.replace_lane(top, 1, inline.always(cellsOf(second)) | SECOND_LOCKS);
  return i8x16.swizzle(cells, v128.load(PLACES + (layout << 4)));
}

/** The place in its layer of the board that a move leads to, or BUILT, or BARRED. */
export function indexAfter(board: v128, direction: i32, offsets: usize): i32 {
  const moved = inline.always(slide4x4(board, direction));
  const layout = <i32>load<u8>(LAYOUT_BY_LOCKS + i8x16.bitmask(moved)) - 1;
  const built = i8x16.bitmask(i8x16.eq(moved, i8x16.splat(<i8>target)));
  if (built) return layout === 0 && built & builtCells ? BUILT : BARRED;

  // Whether a move is allowed is too random for a branch.
  const isAllowed = <i32>(layout >= 0) & <i32>v128.any_true(v128.xor(moved, board));
  const cells = i8x16.swizzle(moved, v128.load(LANES + (select(layout, 0, isAllowed) << 4)));
  const halves = v128.and(inline.always(halvesOf(cells)), i32x4.splat(-isAllowed));
  const first = i32x4.extract_lane(halves, 0);
  const index = inline.always(indexOf(offsets, layout, first, i32x4.extract_lane(halves, 2)));
  return select(index, BARRED, isAllowed);
}

/** Room for a layer's values, with those of BUILT and BARRED just before it. */
export function reserveValues(boards: i32): usize {
  const values = reserve(64 + boards * 2) + 64;
  store<u16>(values + BUILT * 2, 0);
  store<u16>(values + BARRED * 2, FAILED);
  return values;
}
