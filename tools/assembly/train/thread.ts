import { reserve } from '../../../packages/core-as/assembly/memory';

// All threads share one memory, and each instance reserves the same addresses in it. Globals are
// an instance's own.

export const MAX_THREADS = 32;

let thread = 0;
let state: u64 = 1;

export function becomeThread(index: i32, seed: u32): void {
  thread = index;
  state = ((<u64>seed) << 32) + <u64>index;
}

/** Memory that no other thread uses. Every thread must ask in the same order. */
export function reserveOwn(bytes: usize): usize {
  const padded = (bytes + 127) & ~127;
  return reserve(padded * MAX_THREADS) + <usize>thread * padded;
}

/** A whole number from 0 up to but not including `bound`, by SplitMix64. */
export function randomBelow(bound: i32): i32 {
  state += 0x9e3779b97f4a7c15;
  let mixed = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return <i32>(((mixed >> 32) * <u64>bound) >> 32);
}

export function oneIn(count: i32): bool {
  return randomBelow(count) === 0;
}

export function withChance(chance: f32): bool {
  return <f32>randomBelow(1 << 24) < chance * <f32>(1 << 24);
}
