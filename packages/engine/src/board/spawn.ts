// The rule for new tiles. `spawn.ts` of core-as is the same rule for the batches that run in WASM.
const TWO_TO_32 = 2 ** 32;

/** What a random number is for. Each purpose has numbers of its own. */
export const STREAM = { cell: 0, value: 1, evil: 2, move: 3 };

/** A number from 0 up to 1 that depends on its arguments alone, so there is no state to rewind. */
export function randomAt(seed: number, counter: number, stream: number): number {
  const key = mix(mix(seed | 0) + Math.imul(stream + 1, 0x9e3779b9));
  const tweak = mix(key + Math.floor(seed / TWO_TO_32));
  return (mix(mix(counter ^ key) + tweak) >>> 0) / TWO_TO_32;
}

/**
 * The place in the random stream, modulo 2^32. Every move raises it, and the board alone gives it,
 * so undo rewinds the stream and a position reopened with its seed carries on identically.
 */
export function tileSum(cells: Uint8Array): number {
  let sum = 0;
  for (let index = 0; index < cells.length; index++) {
    const exponent = cells[index];
    if (exponent < 32) sum = (sum + ((1 << exponent) & ~1)) | 0;
  }
  return sum;
}

/** The cell of the next random tile, on a board that has a gap. `counter` is its `tileSum`. */
export function spawnCell(cells: Uint8Array, seed: number, counter: number): number {
  let empty = 0;
  for (let index = 0; index < cells.length; index++) empty += Number(cells[index] === 0);
  let skip = Math.floor(randomAt(seed, counter, STREAM.cell) * empty);
  let index = -1;
  while (skip >= 0) skip -= Number(cells[++index] === 0);
  return index;
}

export function spawnExponent(fourRate: number, seed: number, counter: number): number {
  return randomAt(seed, counter, STREAM.value) < fourRate ? 2 : 1;
}

/** The finalizer of MurmurHash3: each bit in affects each bit out. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
