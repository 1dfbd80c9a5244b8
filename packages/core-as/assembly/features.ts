import { layoutMasses, layoutOf, layoutRow, rankTiles } from './layout';
import { reserve } from './memory';

// The network sees a board twice. In the small view every large tile looks the same, so what is
// learned about small tiles serves every stage of the game. The large view shows nothing but the
// large tiles, and seldom changes within a search. Each feature names one row of weights.

/** In the small view: empty, 2 to 128, and anything larger. In the large: none, and eight tiles. */
const CODES = 9;
const SUM_ROWS = 256;

/** The engine's `design.ts` writes it for the board's shape, and says what its parts are. */
export const DESIGN = reserve(368 + 16 * 8 * 8);
const SMALL_ROWS = 80;
const LARGE_ROWS = 160;
const COUNTS = 208;
const TURNS = 240;
const STANDINGS = 368;

export function smallFeatures(): i32 {
  return load<i32>(DESIGN, COUNTS);
}

/** Whether it is the late network or the endgame network, which see the largest tiles by rank. */
function isRanked(): bool {
  return load<i32>(DESIGN, COUNTS + 20) !== 0;
}

export function isEndgame(): bool {
  return load<i32>(DESIGN, COUNTS + 24) !== 0;
}

/** The rows and columns, then the sum, and in the endgame network the layouts. */
export function largeFeatures(): i32 {
  return load<i32>(DESIGN, COUNTS + 4) + (isEndgame() ? 4 : 1);
}

export function featureRows(): i32 {
  return load<i32>(DESIGN, COUNTS + 16);
}

export function largeView(board: v128): v128 {
  return i8x16.sub_sat_u(board, v128.load8_splat(DESIGN, COUNTS + 8));
}

/**
 * Gives the shuffle that turns the large tiles toward the top left, and writes the large view's
 * features to `features`, which has room for 16.
 */
export function describeLarge(view: v128, features: usize): v128 {
  const cells = features + 48;
  v128.store(cells, view);
  const filled = i8x16.bitmask(i8x16.ne(view, i8x16.splat(0)));
  // The masses are needed only until the features are written over them.
  const masses = features;
  v128.store(masses, layoutMasses(view));
  if (isRanked()) rankTiles(cells, filled, isEndgame());
  let present: u64 = 0;
  let sum: u64 = 0;
  for (let left = filled; left; left &= left - 1) {
    const mass = (<u64>1) << load<u8>(cells + ctz(left));
    present |= mass;
    sum += mass;
  }

  let best = 0;
  let bestStanding: f64 = 0;
  for (let turn = 0; turn < load<i32>(DESIGN, COUNTS + 12); turn++) {
    let standing: f64 = 0;
    for (let left = filled; left; left &= left - 1) {
      const code = <i64>load<u8>(cells + ctz(left));
      const mass = isEndgame() ? ((<i64>load<u8>(masses + ctz(left))) << 16) + code : 1 << code;
      standing += <f64>mass * load<f64>(DESIGN + (ctz(left) << 6) + (turn << 3), STANDINGS);
    }
    if (standing > bestStanding) {
      bestStanding = standing;
      best = turn;
    }
  }

  // Tiles past the last code keep their order: each takes the highest code that is left for it.
  if (present >> CODES) {
    for (let left = filled; left; left &= left - 1) {
      const code: i32 = load<u8>(cells + ctz(left));
      const room = CODES - 1 - <i32>popcnt(present >> (code + 1));
      store<u8>(cells + ctz(left), min(code, max(room, 1)));
    }
  }

  const turn = v128.load(DESIGN + (best << 4), TURNS);
  const codes = i8x16.swizzle(v128.load(cells), turn);
  const lines = load<i32>(DESIGN, COUNTS + 4);
  listRows(codes, lines, DESIGN + LARGE_ROWS, features);
  pickRow(features, lines, <i32>(sum >> 2) & (SUM_ROWS - 1));
  if (isEndgame()) {
    const layout = layoutOf(i8x16.swizzle(view, turn));
    const from256 = i8x16.gt_u(layout, i8x16.splat(1));
    pickRow(features, lines + 1, layoutRow(layout));
    pickRow(features, lines + 2, layoutRow(v128.and(layout, from256)));
    pickRow(features, lines + 3, layoutRow(v128.and(codes, from256)));
  }
  return turn;
}

function pickRow(features: usize, feature: i32, row: i32): void {
  store<i32>(features + (feature << 2), load<i32>(DESIGN + (feature << 2), LARGE_ROWS) + row);
}

/** Writes the small view's features to `features`, which has room for 20. */
export function describeSmall(board: v128, turn: v128, features: usize): void {
  const codes = i8x16.min_u(i8x16.swizzle(board, turn), i8x16.splat(<i8>(CODES - 1)));
  inline.always(listRows(codes, smallFeatures(), DESIGN + SMALL_ROWS, features));
}

/** The rows that the first tuples pick, four at a time. */
function listRows(codes: v128, count: i32, firstRows: usize, features: usize): void {
  for (let at = 0; at < count << 2; at += 16) {
    const tuples = i8x16.swizzle(codes, v128.load(DESIGN + at));
    const seconds = i16x8.mul(i16x8.shr_u(tuples, 8), i16x8.splat(<i16>CODES));
    const pairs = i16x8.add(v128.and(tuples, i16x8.splat(255)), seconds);
    const rows = i32x4.dot_i16x8_s(pairs, i32x4.splat(1 | ((CODES * CODES) << 16)));
    v128.store(features + at, i32x4.add(rows, v128.load(firstRows + at)));
  }
}

/** A slot, below 2^bits, for a board or a view of one. */
export function slotOf(cells: v128, bits: i32): i32 {
  const top = <u64>i64x2.extract_lane(cells, 0) * 0x9e3779b97f4a7c15;
  const both = (rotl<u64>(top, 29) ^ <u64>i64x2.extract_lane(cells, 1)) * 0xc2b2ae3d27d4eb4f;
  return <i32>(both >> (64 - bits));
}
