import { bookKeys } from '../../../packages/core-as/assembly/book';
import { reserve } from '../../../packages/core-as/assembly/memory';
import { solvedAt } from './kept';
import { FLOW, NODE_BYTES, STANDS_FOR, VALUE } from './layers';
import { scaleOf } from './values';

/** An entry for a book: the bottom key, the top key, the danger of the stage, and the flow. */
const ENTRY_BYTES = 16;
const MAX_ENTRIES = 1 << 20;
export const ENTRIES = reserve(MAX_ENTRIES * ENTRY_BYTES);

/** Lists a solved layer's boards that have this many tiles from 2048 up, and gives their number. */
export function listEntries(layer: i32, larger: i32): i32 {
  let count = 0;
  for (let node = solvedAt(layer); node < solvedAt(layer + 1); node += NODE_BYTES) {
    const board = v128.load(node);
    if (popcnt(i8x16.bitmask(i8x16.ge_u(board, i8x16.splat(11)))) !== larger) continue;
    if (count === MAX_ENTRIES) break;
    const entry = ENTRIES + count++ * ENTRY_BYTES;
    store<u64>(entry, rotl<u64>(i64x2.extract_lane(bookKeys(board), 0), 32));
    store<f32>(entry, max<f32>(1 - load<f32>(node, VALUE) / scaleOf(board), 0), 8);
    store<f32>(entry, load<f32>(node, FLOW) / load<f32>(node, STANDS_FOR), 12);
  }
  return count;
}
