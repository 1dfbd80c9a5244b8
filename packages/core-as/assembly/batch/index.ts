// The entry of batch.wasm. Each batch has an instance of its own, so its arrays never move, and its
// memory is freed with it. It implements `Simulator` of the engine.
import { reserveArrays } from './arrays';
import { setSize } from './block';
import { setFourRate } from './spawn';

export { findAfterstates } from './afterstates';
export {
  actions,
  afterBoards,
  afterRewards,
  boards,
  ended,
  finalBoards,
  finalScores,
  legal,
  moves,
  rewards,
  scores,
  seeds,
} from './arrays';
export { deal, loadBoards, step } from './games';
export { playOut } from './play-out';

export function open(count: i32, rows: i32, cols: i32, fourRate: f64): void {
  setSize(rows, cols);
  setFourRate(fourRate);
  reserveArrays(count);
}
