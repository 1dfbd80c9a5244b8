import { builtBoard, failureChance } from '../../../packages/core-as/assembly/formation';
import { logistic } from '../../../packages/core-as/assembly/logistic';
import { reserve } from '../../../packages/core-as/assembly/memory';
import { largeTiles } from './boards';
import { evaluate } from './model';

// Tables of the solved block, far larger than those that ship, stand in for the network wherever
// they have a board. It then learns both the block's values and that the block is worth reaching.

const TABLE_BYTES = 160 << 20;
/** The table for 256, then the one for 512. Zeros are a table with no boards. */
export const TABLES = reserve(2 * TABLE_BYTES);
const LOCKED_TILES = 6;

let isTeaching = false;
/** What `dangerOf` last found: the exact chance to fail, or -1. */
export let failure: f64 = -1;

export function useTables(): usize {
  isTeaching = true;
  return TABLE_BYTES;
}

/** Whether tables could hold this board. They count a loss in full, however far off it is. */
export function isTableStage(board: v128): bool {
  return isTeaching && largeTiles(board) >= LOCKED_TILES;
}

/** The danger after a move that left this board. */
export function dangerOf(board: v128): f32 {
  failure = -1;
  if (isTableStage(board)) {
    failure = failureChance(TABLES, 8, board);
    if (failure < 0) failure = failureChance(TABLES + TABLE_BYTES, 9, board);
    if (failure >= 0) return <f32>(failure + (1 - failure) * logistic(evaluate(builtBoard)));
  }
  return <f32>logistic(evaluate(board));
}

/** For a board that has just built a table's tile: the one that stands for all such. */
export function builtBoardOf(board: v128): v128 {
  dangerOf(board);
  return builtBoard;
}
