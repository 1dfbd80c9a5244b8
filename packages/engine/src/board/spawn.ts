// The rule for new tiles. core-as has the same rule in `batch/spawn.ts`, for batches in WASM.
import { LIMITS } from './limits.ts';

const TWO_TO_32 = 2 ** 32;
/** By exponent: a tile's value modulo 2^32. */
const ADDENDS = Int32Array.from({ length: 64 }, (_, exponent) => (exponent ? 2 ** exponent : 0));
const GAPS = new Uint8Array(LIMITS.maxSide ** 2);

/** What a random number is for. Each purpose has numbers of its own. */
export const STREAM = { cell: 0, value: 1, evil: 2, move: 3 };

/** A number from 0 up to 1 that depends on its arguments alone, so there is no state to rewind. */
export function randomAt(seed: number, counter: number, stream: number): number {
  return (randomBits(seed, counter, stream) >>> 0) / TWO_TO_32;
}

/**
 * The place in the random stream, modulo 2^32. Every move raises it, and the board alone gives it,
 * so undo rewinds the stream and a position reopened with its seed carries on identically.
 */
export function tileSum(cells: Uint8Array): number {
  let sum = 0;
  for (let index = 0; index < cells.length; index++) sum = (sum + ADDENDS[cells[index]]) | 0;
  return sum;
}

/** The next random tile of a board that has a gap, as four times its cell plus its exponent. */
export function randomTile(cells: Uint8Array, seed: number, fourRate: number): number {
  let gapCount = 0;
  let counter = 0;
  for (let index = 0; index < cells.length; index++) {
    const exponent = cells[index];
    // A tile's cell is written over by the next, which saves a branch that is hard to predict.
    GAPS[gapCount] = index;
    gapCount += (exponent - 1) >>> 31;
    counter = (counter + ADDENDS[exponent]) | 0;
  }
  const cell = GAPS[Math.floor(randomAt(seed, counter, STREAM.cell) * gapCount)];
  return 4 * cell + (randomAt(seed, counter, STREAM.value) < fourRate ? 2 : 1);
}

/** Kept apart from `randomAt`, because a call that returns a fraction allocates it. */
function randomBits(seed: number, counter: number, stream: number): number {
  const key = mix((mix(seed | 0) + Math.imul(stream + 1, 0x9e3779b9)) | 0);
  const tweak = mix((key + ((seed / TWO_TO_32) | 0)) | 0);
  return mix((mix(counter ^ key) + tweak) | 0);
}

/** The finalizer of MurmurHash3: each bit in affects each bit out. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
