import { reserve } from '../../../packages/core-as/assembly/memory';
import { indexAfter } from './formation';
import { offsetsOf } from './layers';

export { reserve } from '../../../packages/core-as/assembly/memory';
export { rateMoves, rateTiles } from './backward';
export {
  BUILT,
  FAILED,
  LAYOUTS,
  reserveValues,
  SMALLEST,
  setFormation,
  setNextTable,
} from './formation';
export { flowOn, listReached, REACHED } from './forward';
export { openLayer } from './layers';

/** A board for `locate`, with its locked tiles marked as in LAYOUTS. */
export const BOARD = reserve(16);

/** Where an open layer holds the board after a move from BOARD. Below 0 if it holds none. */
export function locate(layer: i32, direction: i32): i32 {
  return indexAfter(v128.load(BOARD), direction, offsetsOf(layer));
}
