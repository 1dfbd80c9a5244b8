import { PATTERN_TABLE } from '@kibitz/engine/internal';

/** Up to this exponent a window shows a tile as it is. */
const LAST_SMALL = 6;
/** Of a larger one it shows whether that is one step above the next below it, or more. */
const WIDEST_GAP = 2;

/** By four exponents, five bits each: the number of their pattern. A network's file begins with it. */
export function patternTable(): Int16Array {
  const numbers = new Map<number, number>();
  const shownAs = Uint8Array.from({ length: 32 }, (_, exponent) => exponent);
  return new Int16Array(PATTERN_TABLE).map((_, index) => {
    const tiles = [0, 5, 10, 15].map((shift) => (index >> shift) & 31);
    let below = LAST_SMALL;
    for (const tile of Uint8Array.from(tiles).sort()) {
      if (tile <= below) continue;
      shownAs[tile] = shownAs[below] + Math.min(tile - below, WIDEST_GAP);
      below = tile;
    }
    const pattern = tiles.reduce((bits, tile) => bits * 32 + shownAs[tile], 0);
    const number = numbers.get(pattern) ?? numbers.size;
    numbers.set(pattern, number);
    return number;
  });
}
