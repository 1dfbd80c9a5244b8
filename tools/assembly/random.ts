let state: u64 = 1;

export function seedRandom(stream: i32, seed: u32): void {
  state = ((<u64>seed) << 32) + <u64>stream;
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

/** A number from 0 up to but not including 1. */
export function randomShare(): f64 {
  return <f64>randomBelow(1 << 30) / <f64>(1 << 30);
}
