import { cols, nextCells, ROW_BYTES, rows } from '../../../../packages/core-as/assembly/shape';
import { reserveOwn } from '../thread';

// Large tiles that are out of order lose the game thousands of moves later, which is too far off to
// learn from. So each move with them counts as a small chance of losing. Without that, the network lets
// them drift to the middle of the board.

const LARGE_FROM = 8;
/** The chance that the worst disorder counts as, and the faults that bring half of it. */
const MOST_HAZARD: f32 = 0.0012;
const HALF_HAZARD_FAULTS = 3;

/** By exponent: a cell that holds it. */
let places: usize = 0;

export function prepareDisorder(): void {
  places = reserveOwn(32);
}

export function hazardOf(board: usize): f32 {
  const faults = strayPeaks(board) + chainBreaks(board);
  return (MOST_HAZARD * <f32>faults) / <f32>(faults + HALF_HAZARD_FAULTS);
}

/** The large tiles that are larger than all their neighbours, but for one in a corner. */
function strayPeaks(board: usize): i32 {
  const none = i8x16.splat(0);
  const last = (rows - 1) * ROW_BYTES;
  let count = 0;
  let corners = 0;
  for (let at = 0; at <= last; at += ROW_BYTES) {
    const row = v128.load(board + at);
    const before = i8x16.shuffle(row, row, 15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14);
    const above = at > 0 ? v128.load(board + at - ROW_BYTES) : none;
    const below = at < last ? v128.load(board + at + ROW_BYTES) : none;
    const around = i8x16.max_u(i8x16.max_u(before, nextCells(row)), i8x16.max_u(above, below));
    const peaks = i8x16.bitmask(
      i8x16.gt_u(row, i8x16.max_u(around, i8x16.splat(<i8>(LARGE_FROM - 1)))),
    );
    count += popcnt(peaks);
    if (at === 0 || at === last) corners |= peaks & (1 | (1 << (cols - 1)));
  }
  return count - <i32>(corners !== 0);
}

/** The large tiles that do not touch the next larger one. */
function chainBreaks(board: usize): i32 {
  let present = 0;
  for (let y = 0; y < rows; y++) {
    for (let cell = y * ROW_BYTES; cell < y * ROW_BYTES + cols; cell++) {
      const exponent = <i32>load<u8>(board + cell);
      store<u8>(places + exponent, cell);
      present |= 1 << exponent;
    }
  }
  let breaks = 0;
  for (let left = present & (-1 << LARGE_FROM); left & (left - 1); left &= left - 1) {
    const smaller = <i32>load<u8>(places + ctz(left));
    const apart = abs(smaller - <i32>load<u8>(places + ctz(left & (left - 1))));
    breaks += <i32>(apart !== 1 && apart !== ROW_BYTES);
  }
  return breaks;
}
