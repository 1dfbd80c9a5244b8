// The rules for lines that run across vectors, one line in each lane. The lanes are the columns of
// a large board, or the games of a batch.

/**
 * Slides lines toward their first cells, by stacking their tiles against the wall one by one.
 * Their cells are `step` bytes apart. The tiles that merging made go to `merges`, one after another.
 */
export function slideLanes(from: usize, to: usize, step: i32, length: i32, merges: usize): void {
  const zero = i8x16.splat(0);
  let mergeable = v128.load(from);
  // A comparison gives -1 where it holds.
  let heights = i8x16.sub(zero, i8x16.ne(mergeable, zero));
  v128.store(to, mergeable);
  for (let cell = 1; cell < length; cell++) {
    const tiles = v128.load(from + cell * step);
    const empty = i8x16.eq(tiles, zero);
    const merging = v128.andnot(i8x16.eq(tiles, mergeable), empty);
    const landed = i8x16.sub(tiles, merging);
    let landing = i8x16.add(heights, merging);
    heights = i8x16.sub(landing, v128.not(empty));
    mergeable = v128.bitselect(mergeable, v128.andnot(tiles, merging), empty);
    v128.store(merges + ((cell - 1) << 4), v128.and(landed, merging));

    const top = to + cell * step;
    for (let at = to; at !== top; at += step) {
      v128.store(at, i8x16.max_u(v128.load(at), v128.and(landed, i8x16.eq(landing, zero))));
      landing = i8x16.add(landing, i8x16.splat(-1));
    }
    v128.store(top, v128.and(landed, i8x16.eq(landing, zero)));
  }
}

/** The lanes where there is a tile, and its target is empty or holds its equal. */
export function canEnter(tiles: v128, targets: v128): v128 {
  const empty = i8x16.splat(0);
  const isOpen = v128.or(i8x16.eq(targets, empty), i8x16.eq(targets, tiles));
  return v128.andnot(isOpen, i8x16.eq(tiles, empty));
}
