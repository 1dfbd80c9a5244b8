import { afterBoards, afterRewards, blockOf, count } from './arrays';
import { CELLS, cellCount, LANES, MAX_CELLS, writeGames } from './block';
import { slideGames } from './slide';

/** A block's four afterstates, one after another, and their points. */
const AFTER_CELLS = memory.data((4 * MAX_CELLS + 16) * LANES, 16);
const AFTER_POINTS = memory.data(4 * 8 * LANES, 16);

export function findAfterstates(): void {
  for (let first = 0; first < count; first += LANES) {
    const block = blockOf(first);
    for (let at = 0; at < 4 * 8 * LANES; at += 16) v128.store(AFTER_POINTS + at, i8x16.splat(0));
    for (let direction = 0; direction < 4; direction++) {
      const points = AFTER_POINTS + direction * 8 * LANES;
      const cells = AFTER_CELLS + direction * cellCount * LANES;
      for (let at = 0; at < cellCount * LANES; at += LANES)
        v128.store(cells + at, v128.load(block + at, CELLS));
      slideGames(cells, i8x16.shl(i8x16.splat(1), direction), points);
      const to = afterRewards + 32 * first + 8 * direction;
      for (let lane = 0; lane < LANES; lane++)
        store<f64>(to + 32 * lane, load<f64>(points + 8 * lane));
    }
    writeGames(AFTER_CELLS, 4 * cellCount, afterBoards + 4 * first * cellCount);
  }
}
