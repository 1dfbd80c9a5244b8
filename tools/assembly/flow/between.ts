// Nothing solves the stages between endgames. Once the merges are done the AI is all but safe there, as
// long as its large tiles are few, or stand in a formation with the largest in a corner.

/** Cells as bits: each 2×3 corner, and each edge with the row beside it. */
const BLOCKS = memory.data<u16>([0x0077, 0x00ee, 0x7700, 0xee00, 0x0333, 0x3330, 0x0ccc, 0xccc0]);
const EDGES = memory.data<u16>([0x000f, 0xf000, 0x1111, 0x8888]);
const HALVES = memory.data<u16>([0x00ff, 0xff00, 0x3333, 0xcccc]);
const CORNERS = 0x9009;
const FEW = 3;
/** About what a stretch keeps of its chance when four or five large tiles have left their formation. */
const SCATTERED: f32 = 0.75;

export function hasLargePair(board: v128): bool {
  for (let exponent = 8; exponent <= 17; exponent++) {
    if (popcnt(i8x16.bitmask(i8x16.eq(board, i8x16.splat(<i8>exponent)))) > 1) return true;
  }
  return false;
}

function cellsOfLargest(board: v128): i32 {
  let cells = 0;
  for (let exponent = 17; !cells; exponent--) {
    cells = i8x16.bitmask(i8x16.eq(board, i8x16.splat(<i8>exponent)));
  }
  return cells;
}

export function valueBetweenEndgames(board: v128): f32 {
  const large = i8x16.bitmask(i8x16.ge_u(board, i8x16.splat(8)));
  if (popcnt(large) <= FEW) return 1;
  if (!(cellsOfLargest(board) & CORNERS)) return SCATTERED;
  for (let at = 0; at < 16; at += 2) if (!(large & ~(<i32>load<u16>(BLOCKS + at)))) return 1;
  for (let at = 0; at < 8; at += 2) {
    const edge = <i32>load<u16>(EDGES + at);
    if ((large & edge) === edge && !(large & ~(<i32>load<u16>(HALVES + at)))) return 1;
  }
  return SCATTERED;
}
