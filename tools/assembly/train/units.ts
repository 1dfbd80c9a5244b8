import { reserve } from '../../../packages/core-as/assembly/memory';
import { MAX_FEATURES } from '../../../packages/core-as/assembly/windows';
import { BIAS, OUTPUT, outputGradient, prepareOutput, stepOutputWhenDue } from './output';
import { HALF_ROW, MAX_ROWS, ROW_BYTES, stepRows } from './rows';
import { reserveOwn } from './thread';

// What every network does with the sums of its rows, of which it uses `bytes`: a whole row or a half.
// Threads update the weights without locks: a lost update costs less than waiting would.

export const ZEROS = reserve(ROW_BYTES);
/** By row: a fading sum of squared gradients. A row that is seldom used takes longer steps. */
export const ENERGIES = reserve(MAX_ROWS * 8);
/** Beside it, how often the row was used, which says how finely it is worth storing. */
const USES = 4;
const ENERGY_KEPT: f32 = 0.999;
/** Keeps a row's first steps from being huge: it starts as if it had had this many. */
const CAUTION: f32 = 50;

/** The sums of the rows, and then their gradient. */
export let sums: usize = 0;
let steps: usize = 0;
let meanEnergy: f32 = 1e-4;

export function prepareUnits(): void {
  sums = reserveOwn(ROW_BYTES);
  steps = reserveOwn(MAX_FEATURES * 4);
  prepareOutput();
}

export function logOddsOfSums(bytes: i32): f32 {
  let lanes = f32x4.splat(0);
  for (let at = 0; at < bytes; at += 16) {
    const active = activeSums(at);
    lanes = f32x4.add(lanes, f32x4.mul(f32x4.mul(active, active), v128.load(OUTPUT + at)));
  }
  return inline.always(total(lanes)) + load<f32>(OUTPUT + BIAS);
}

/** Teaches the output layer, and replaces the sums by their gradient. Gives its mean square. */
export function takeGradient(error: f32, rate: f32, bytes: i32): f32 {
  const errors = f32x4.splat(error);
  let energyLanes = f32x4.splat(0);
  for (let at = 0; at < bytes; at += 16) {
    const active = activeSums(at);
    const scaled = f32x4.mul(errors, active);
    const gradient = f32x4.mul(scaled, v128.load(OUTPUT + at));
    const pending = outputGradient + at;
    v128.store(pending, f32x4.add(v128.load(pending), f32x4.mul(scaled, active)));
    v128.store(sums + at, gradient);
    energyLanes = f32x4.add(energyLanes, f32x4.mul(gradient, gradient));
  }
  store<f32>(outputGradient + BIAS, load<f32>(outputGradient + BIAS) + error);
  stepOutputWhenDue(rate);

  const energy = inline.always(total(energyLanes)) / <f32>(bytes >> 2);
  meanEnergy += (energy - meanEnergy) * 1e-4;
  return energy;
}

export function stepFeatures(list: usize, count: i32, energy: f32, rate: f32, bytes: i32): void {
  for (let at = 0; at < count << 2; at += 4) {
    const rowEnergy = ENERGIES + (load<i32>(list + at) << 3);
    const updated = load<f32>(rowEnergy) * ENERGY_KEPT + energy;
    store<f32>(rowEnergy, updated);
    store<f32>(rowEnergy, load<f32>(rowEnergy, USES) + 1, USES);
    store<f32>(steps + at, rate / sqrt<f32>(updated + meanEnergy * CAUTION));
  }
  for (let half = 0; half < bytes; half += HALF_ROW) stepRows(sums, half, list, steps, count);
}

/** Four sums, with those below 0 raised to it. Floats compare with 0 as their bits do. */
function activeSums(at: i32): v128 {
  return i32x4.max_s(v128.load(sums + at), i32x4.splat(0));
}

function total(lanes: v128): f32 {
  const halves = f32x4.add(lanes, i64x2.shuffle(lanes, lanes, 1, 0));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}
