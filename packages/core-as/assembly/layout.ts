// How the late and endgame networks see the large tiles. A code is a tile's exponent less 6, so 128 is 1.

const HIGHEST_CODE = 8;
const CODE_OF_1024 = 4;
const CODE_OF_2048: i8 = 5;
/** With more tiles from 2048 up, one of them wants the twin, and must be told from the rest. */
const MOST_ALIKE = 5;
/** Each of the three features that see a whole layout has 2 to the power of this many rows. */
const LAYOUT_BITS = 13;

/** A layout shows the tiles from 2048 up alike, since the same play serves whichever they are. */
export function layoutOf(view: v128): v128 {
  return i8x16.min_u(view, i8x16.splat(CODE_OF_2048));
}

/** What each tile weighs in choosing how to turn the board. A 128 comes and goes, so it weighs 0. */
export function layoutMasses(view: v128): v128 {
  return i8x16.sub_sat_u(layoutOf(view), i8x16.splat(1));
}

export function layoutRow(codes: v128): i32 {
  let hash = i32x4.extract_lane(codes, 0) * 0x2c1b3c6d;
  hash = (rotl(hash, 13) ^ i32x4.extract_lane(codes, 1)) * 0x2c1b3c6d;
  hash = (rotl(hash, 13) ^ i32x4.extract_lane(codes, 2)) * 0x2c1b3c6d;
  hash = (rotl(hash, 13) ^ i32x4.extract_lane(codes, 3)) * 0x2c1b3c6d;
  return ((hash ^ (hash >>> 15)) * 0x297a2d39) >>> (32 - LAYOUT_BITS);
}

/**
 * A tile from 1024 up that the next merges cannot reach, since a smaller one is missing, takes the
 * highest code that its rank allows. Stages that differ only in those then look alike. The endgame
 * network sees only the layout until two of these tiles can merge, so all stretches teach it at once.
 */
export function rankTiles(cells: usize, filled: i32, isEndgame: bool): void {
  let present: u64 = 0;
  let doubled: u64 = 0;
  for (let left = filled; left; left &= left - 1) {
    const tile = (<u64>1) << load<u8>(cells + ctz(left));
    doubled |= present & tile;
    present |= tile;
  }
  const hasPair = isEndgame && doubled >> CODE_OF_1024 !== 0;
  if (isEndgame && !hasPair && <i32>popcnt(present >> CODE_OF_2048) <= MOST_ALIKE) {
    v128.store(cells, layoutOf(v128.load(cells)));
    return;
  }
  // A pair of these tiles is about to make the next, whatever is missing below it.
  const first = hasPair ? 65 - <i32>clz(doubled) : CODE_OF_1024;
  const gap = first + <i32>ctz(~(present >> first));
  const beyond = <i32>popcnt(present >> gap);
  const lowest = max(HIGHEST_CODE + 1 - beyond, gap + 1);
  for (let left = filled; left; left &= left - 1) {
    const code: i32 = load<u8>(cells + ctz(left));
    if (code > gap) store<u8>(cells + ctz(left), lowest + beyond - <i32>popcnt(present >> code));
  }
}
