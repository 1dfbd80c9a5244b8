import { canEnter } from './lanes';
import { boardBytes, HAS_BELOW, HAS_RIGHT, isPacked, nextCells, ROW_BYTES } from './shape';

/** Bit `d` is set where direction `d` changes the board. */
export function legalOn(board: usize): i32 {
  return isPacked ? inline.always(legalOn4x4(v128.load(board))) : legalOnRows(board);
}

function legalOn4x4(board: v128): i32 {
  const beside = i32x4.shr_u(board, 8);
  const below = i32x4.shuffle(board, i32x4.splat(0), 1, 2, 3, 4);
  return inline.always(
    maskOf(
      inline.always(canEnter(below, board)),
      v128.and(inline.always(canEnter(board, beside)), v128.load(HAS_RIGHT)),
      v128.and(inline.always(canEnter(board, below)), v128.load(HAS_BELOW)),
      inline.always(canEnter(beside, board)),
    ),
  );
}

function legalOnRows(board: usize): i32 {
  let up = i8x16.splat(0);
  let right = up;
  let down = up;
  let left = up;
  for (let at = 0; at < boardBytes; at += ROW_BYTES) {
    const row = v128.load(board + at);
    const beside = inline.always(nextCells(row));
    right = v128.or(right, inline.always(canEnter(row, beside)));
    left = v128.or(left, inline.always(canEnter(beside, row)));
    if (at === 0) continue;
    const above = v128.load(board + at - ROW_BYTES);
    up = v128.or(up, inline.always(canEnter(row, above)));
    down = v128.or(down, inline.always(canEnter(above, row)));
  }
  const hasRight = v128.load(HAS_RIGHT);
  return inline.always(maskOf(up, v128.and(right, hasRight), down, v128.and(left, hasRight)));
}

/** A bit for each vector that has a lane set. Narrowing keeps a set lane from becoming 0. */
function maskOf(up: v128, right: v128, down: v128, left: v128): i32 {
  const all = i8x16.narrow_i16x8_s(
    i8x16.narrow_i16x8_s(up, right),
    i8x16.narrow_i16x8_s(down, left),
  );
  return i32x4.bitmask(i32x4.eq(all, i32x4.splat(0))) ^ 15;
}
