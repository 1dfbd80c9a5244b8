import { turnOf } from './network';
import { findKey, keyAt } from './sorted-keys';

// Looks boards up in a book. The engine's `core/book.ts` says how one is laid out.

const HEADER_BYTES = 8;
const LARGEST_EXPONENT: i8 = 11;
const VALUE_STEPS: f64 = 1023;

/** A board's top key in the first lane, and its bottom key in the second. */
export function bookKeys(board: v128): v128 {
  const cells = i8x16.min_u(
    i8x16.swizzle(board, inline.always(turnOf(board))),
    i8x16.splat(LARGEST_EXPONENT),
  );
  // Each pair of cells becomes a byte, and the first of four bytes the highest of a key.
  const pairs = v128.or(i16x8.shl(cells, 4), i16x8.shr_u(cells, 8));
  return i8x16.swizzle(pairs, i8x16(6, 4, 2, 0, 14, 12, 10, 8, 0, 0, 0, 0, 0, 0, 0, 0));
}

/** The danger that the solver found for a board just after a move, or -1. */
export function bookDanger(book: usize, board: v128): f64 {
  const keys = inline.always(bookKeys(board));
  const tops = <i32>keyAt(book, book + 2, 0);
  const topBytes = (tops + 1) << 1;
  const topLists = book + HEADER_BYTES;
  const top = inline.always(
    findKey(topLists, topLists + topBytes, 0, tops, i32x4.extract_lane(keys, 0)),
  );
  if (top < 0) return -1;

  const starts = topLists + 2 * topBytes;
  const start = <i32>keyAt(starts, starts + topBytes, top);
  const end = <i32>keyAt(starts, starts + topBytes, top + 1);
  const boardBytes = (<i32>keyAt(book + 4, book + 6, 0)) << 1;
  const lists = starts + 2 * topBytes;
  const index = inline.always(
    findKey(lists, lists + boardBytes, start, end, i32x4.extract_lane(keys, 1)),
  );
  if (index < 0) return -1;
  const root = <f64>load<u16>(lists + 2 * boardBytes + (index << 1)) / VALUE_STEPS;
  return root * root;
}
