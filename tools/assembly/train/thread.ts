import { reserve } from '../../../packages/core-as/assembly/memory';
import { seedRandom } from '../random';

// All threads share one memory, and each instance reserves the same addresses in it. Globals are
// an instance's own.

export const MAX_THREADS = 32;

let thread = 0;

export function becomeThread(index: i32, seed: u32): void {
  thread = index;
  seedRandom(index, seed);
}

/** Memory that no other thread uses. Every thread must ask in the same order. */
export function reserveOwn(bytes: usize): usize {
  const padded = (bytes + 127) & ~127;
  return reserve(padded * MAX_THREADS) + <usize>thread * padded;
}
