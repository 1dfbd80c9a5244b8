// Keys of 32 bits are stored as two lists, of their high halves and of their low ones, which pack
// far better than whole keys do.

export function keyAt(lists: Uint16Array, highs: number, lows: number, index: number): number {
  return lists[highs + index] * 2 ** 16 + lists[lows + index];
}

/** The index of a key among the sorted ones from `start` up to `end`, or -1. */
export function findKey(
  lists: Uint16Array,
  highs: number,
  lows: number,
  start: number,
  end: number,
  key: number,
): number {
  for (let low = start, high = end; low < high; ) {
    const middle = (low + high) >> 1;
    const found = keyAt(lists, highs, lows, middle);
    if (found === key) return middle;
    if (found < key) low = middle + 1;
    else high = middle;
  }
  return -1;
}
