import { reserve } from '../../../packages/core-as/assembly/memory';

// Half a row is eight vectors. The loops below spell them out, so that they stay in registers.

export const WIDTH = 64;
export const ROW_BYTES = WIDTH * 4;
export const HALF_ROW = ROW_BYTES / 2;
/** Those of the 4×4 network, which is the largest. */
export const MAX_ROWS = 25 * 9 * 9 * 9 * 9 + 256;
export const WEIGHTS = reserve(MAX_ROWS * ROW_BYTES);

/** Writes to `to` half a row: the one at `from` plus those of some features. */
export function addRows(to: usize, from: usize, half: usize, list: usize, count: i32): void {
  let sums0 = v128.load(from + half);
  let sums1 = v128.load(from + half, 16);
  let sums2 = v128.load(from + half, 32);
  let sums3 = v128.load(from + half, 48);
  let sums4 = v128.load(from + half, 64);
  let sums5 = v128.load(from + half, 80);
  let sums6 = v128.load(from + half, 96);
  let sums7 = v128.load(from + half, 112);
  const weights = WEIGHTS + half;
  for (let feature = 0; feature < count; feature++) {
    const row = weights + load<i32>(list + (feature << 2)) * ROW_BYTES;
    sums0 = f32x4.add(sums0, v128.load(row));
    sums1 = f32x4.add(sums1, v128.load(row, 16));
    sums2 = f32x4.add(sums2, v128.load(row, 32));
    sums3 = f32x4.add(sums3, v128.load(row, 48));
    sums4 = f32x4.add(sums4, v128.load(row, 64));
    sums5 = f32x4.add(sums5, v128.load(row, 80));
    sums6 = f32x4.add(sums6, v128.load(row, 96));
    sums7 = f32x4.add(sums7, v128.load(row, 112));
  }
  v128.store(to + half, sums0);
  v128.store(to + half, sums1, 16);
  v128.store(to + half, sums2, 32);
  v128.store(to + half, sums3, 48);
  v128.store(to + half, sums4, 64);
  v128.store(to + half, sums5, 80);
  v128.store(to + half, sums6, 96);
  v128.store(to + half, sums7, 112);
}

/** Moves half of each of some features' rows along a gradient. */
export function stepRows(
  gradient: usize,
  half: usize,
  list: usize,
  steps: usize,
  count: i32,
): void {
  const gradient0 = v128.load(gradient + half);
  const gradient1 = v128.load(gradient + half, 16);
  const gradient2 = v128.load(gradient + half, 32);
  const gradient3 = v128.load(gradient + half, 48);
  const gradient4 = v128.load(gradient + half, 64);
  const gradient5 = v128.load(gradient + half, 80);
  const gradient6 = v128.load(gradient + half, 96);
  const gradient7 = v128.load(gradient + half, 112);
  const weights = WEIGHTS + half;
  for (let feature = 0; feature < count; feature++) {
    const row = weights + load<i32>(list + (feature << 2)) * ROW_BYTES;
    const step = v128.load32_splat(steps + (feature << 2));
    v128.store(row, f32x4.add(v128.load(row), f32x4.mul(step, gradient0)));
    v128.store(row, f32x4.add(v128.load(row, 16), f32x4.mul(step, gradient1)), 16);
    v128.store(row, f32x4.add(v128.load(row, 32), f32x4.mul(step, gradient2)), 32);
    v128.store(row, f32x4.add(v128.load(row, 48), f32x4.mul(step, gradient3)), 48);
    v128.store(row, f32x4.add(v128.load(row, 64), f32x4.mul(step, gradient4)), 64);
    v128.store(row, f32x4.add(v128.load(row, 80), f32x4.mul(step, gradient5)), 80);
    v128.store(row, f32x4.add(v128.load(row, 96), f32x4.mul(step, gradient6)), 96);
    v128.store(row, f32x4.add(v128.load(row, 112), f32x4.mul(step, gradient7)), 112);
  }
}
