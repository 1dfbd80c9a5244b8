import { failureChance } from '../../../packages/core-as/assembly/formation';
import { aboveFloor } from '../../../packages/core-as/assembly/late';
import { reserve } from '../../../packages/core-as/assembly/memory';
import { smallSum } from '../boards';
import { estimate } from './model';

// What a board's stage says about its danger. Tables of the solved formations, far larger than those
// that ship, stand in for the network wherever they have a board. It then learns both their values
// and that they are worth reaching.

export const TABLES_BYTES = 640 << 20;
export const TABLES = reserve(TABLES_BYTES);

/** Up to two tiles of 131072. */
export const STAGE_COUNT = 1024;
/** A stage: its floor, its table's address, and the sum of small tiles from which that is not used. */
export const STAGES = reserve(STAGE_COUNT * 12);
const TABLE = 4;
const TABLE_UNTIL = 8;

/** Whether `dangerOf` last found its board in a table. */
export let isExact = false;

function entryOf(stage: i32): usize {
  return STAGES + (stage & (STAGE_COUNT - 1)) * 12;
}

function tableOf(stage: i32): usize {
  return load<usize>(entryOf(stage), TABLE);
}

/** The danger after a move that left this board in this stage. */
export function dangerOf(board: v128, stage: i32): f32 {
  isExact = false;
  if (tableOf(stage) && smallSum(board) < load<i32>(entryOf(stage), TABLE_UNTIL)) {
    const failure = failureChance(tableOf(stage), board);
    isExact = failure >= 0;
    if (isExact) return <f32>failure;
  }
  return estimate(board);
}

/** A danger in one stage, as it counts in the same stage or the one before. */
export function seenFrom(from: i32, stage: i32, danger: f32): f32 {
  return from === stage ? danger : <f32>aboveFloor(danger, load<f32>(entryOf(stage)));
}
