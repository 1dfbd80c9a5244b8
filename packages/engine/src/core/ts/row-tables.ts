// A row of four cells is one 32-bit word, its first cell in the lowest byte.

/** By a row's four cells, 4 bits each: the row after a move, or 0 until that is first needed. */
const LEFTWARD = new Int32Array(1 << 16);
const RIGHTWARD = new Int32Array(1 << 16);

export function slideRow(row: number, rightward: boolean): number {
  // A tile past 32768 does not fit the tables' index.
  if ((row & 0xf0f0f0f0) !== 0) return computeRow(row, rightward);
  const table = rightward ? RIGHTWARD : LEFTWARD;
  const index = (row | (row >>> 12)) & 0xffff;
  if (table[index] === 0 && row !== 0) table[index] = computeRow(row, rightward);
  return table[index];
}

function computeRow(row: number, rightward: boolean): number {
  const step = rightward ? -8 : 8;
  const wall = rightward ? 24 : 0;
  let moved = 0;
  let mergeable = 0;
  for (let read = wall, next = wall; read >= 0 && read < 32; read += step) {
    const tile = (row >>> read) & 0xff;
    if (tile === 0) continue;
    if (tile === mergeable) {
      moved += 1 << (next - step);
      mergeable = 0;
    } else {
      moved |= tile << next;
      mergeable = tile;
      next += step;
    }
  }
  return moved;
}
