import { BOOK } from '../book.ts';
import { turnOf, VIEW_TURNS } from './network.ts';
import { cells } from './shape.ts';
import { findKey, keyAt } from './sorted-keys.ts';

function keyOf(board: number, turn: number): number {
  let key = 0;
  for (let lane = turn; lane < turn + 8; lane++) {
    key = key * 16 + Math.min(cells[board + VIEW_TURNS[lane]], BOOK.largestExponent);
  }
  return key;
}

/** The danger that the solver found for a board just after a move, or -1. */
export function bookDanger(book: Uint16Array, board: number): number {
  const turn = turnOf(board);
  const tops = keyAt(book, 0, 1, 0);
  const topLength = tops + 1;
  const topLists = BOOK.headerLength;
  const top = findKey(book, topLists, topLists + topLength, 0, tops, keyOf(board, turn));
  if (top < 0) return -1;

  const starts = topLists + 2 * topLength;
  const start = keyAt(book, starts, starts + topLength, top);
  const end = keyAt(book, starts, starts + topLength, top + 1);
  const boards = keyAt(book, 2, 3, 0);
  const lists = starts + 2 * topLength;
  const index = findKey(book, lists, lists + boards, start, end, keyOf(board, turn + 8));
  if (index < 0) return -1;
  const root = book[lists + 2 * boards + index] / BOOK.valueSteps;
  return root * root;
}
