// Keys of 32 bits are stored as two lists, of their high halves and of their low ones, which pack
// far better than whole keys do.

export function keyAt(highs: usize, lows: usize, index: i32): u32 {
  return ((<u32>load<u16>(highs + (index << 1))) << 16) | load<u16>(lows + (index << 1));
}

/** The index of a key among the sorted ones from `start` up to `end`, or -1. */
export function findKey(highs: usize, lows: usize, start: i32, end: i32, key: u32): i32 {
  if (start === end) return -1;
  let index = start;
  for (let length = end - start; length > 1; ) {
    const half = length >> 1;
    index += half & -(<i32>(inline.always(keyAt(highs, lows, index + half)) <= key));
    length -= half;
  }
  return inline.always(keyAt(highs, lows, index)) === key ? index : -1;
}
