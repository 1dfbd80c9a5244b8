import {
  describeLarge,
  describeSmall,
  isEndgame,
  largeFeatures,
  largeView,
  slotOf,
  smallFeatures,
} from '../../../packages/core-as/assembly/features';
import { HANDICAP_UNIT, handicapFrom } from '../../../packages/core-as/assembly/handicap';
import { logistic } from '../../../packages/core-as/assembly/logistic';
import { reserve } from '../../../packages/core-as/assembly/memory';
import { BIAS, OUTPUT, outputGradient, prepareOutput, stepOutputWhenDue } from './output';
import { addRows, HALF_ROW, MAX_ROWS, ROW_BYTES, stepRows, WEIGHTS, WIDTH } from './rows';
import { reserveOwn } from './thread';

// The engine's network in floats. Threads update it without locks: a lost update costs less than
// waiting would.

const ZEROS = reserve(ROW_BYTES);
/** By row: a fading sum of squared gradients. A row that is seldom used takes longer steps. */
export const ENERGIES = reserve(MAX_ROWS * 8);
/** Beside it, how often the row was used, which says how finely it is worth storing. */
const USES = 4;
const ENERGY_KEPT: f32 = 0.999;
/** Keeps a row's first steps from being huge: it starts as if it had had this many. */
const CAUTION: f32 = 50;

/** A handicap that fell further could not rise again soon. */
const LEAST_HANDICAP = 5e-4;

const VIEW_BITS = 11;
/** An entry: a large view, its turn, its features, and the sum of their rows with its date. */
const VIEW_TURN = 16;
const VIEW_FEATURES = 32;
const VIEW_DATE = 96;
const VIEW_SUMS = 128;
const VIEW_BYTES = VIEW_SUMS + ROW_BYTES;

/** An entry: a board, a date and its estimate. Tiles in different cells often slide to one board. */
const ESTIMATE_BITS = 8;

let estimates: usize = 0;
let views: usize = 0;
let features: usize = 0;
let sums: usize = 0;
let steps: usize = 0;
/** The entry of the board last evaluated. */
let view: usize = 0;
/** Moves on whenever the weights change, which outdates the sums in `views`. */
let date = 1;
let meanEnergy: f32 = 1e-4;

export function prepareModel(): void {
  estimates = reserveOwn(32 << ESTIMATE_BITS);
  views = reserveOwn(VIEW_BYTES << VIEW_BITS);
  features = reserveOwn(20 * 4);
  sums = reserveOwn(ROW_BYTES);
  steps = reserveOwn(20 * 4);
  prepareOutput();
  memory.fill(views, 0xff, VIEW_BYTES << VIEW_BITS);
}

/** The danger after a move that left this board. */
export function estimate(board: v128): f32 {
  const entry = estimates + (inline.always(slotOf(board, ESTIMATE_BITS)) << 5);
  if (load<i32>(entry, 16) !== date || v128.any_true(v128.xor(v128.load(entry), board))) {
    v128.store(entry, board);
    store<i32>(entry, date, 16);
    store<f32>(entry, <f32>inline.always(logistic(evaluate(board))), 20);
  }
  return load<f32>(entry, 20);
}

function evaluate(board: v128): f32 {
  const large = largeView(board);
  view = views + inline.always(slotOf(large, VIEW_BITS)) * VIEW_BYTES;
  if (v128.any_true(v128.xor(v128.load(view), large))) {
    v128.store(view, large);
    v128.store(view + VIEW_TURN, describeLarge(large, view + VIEW_FEATURES));
    store<i32>(view + VIEW_DATE, 0);
  }
  if (load<i32>(view + VIEW_DATE) !== date) {
    store<i32>(view + VIEW_DATE, date);
    addRows(view + VIEW_SUMS, ZEROS, 0, view + VIEW_FEATURES, largeFeatures());
    addRows(view + VIEW_SUMS, ZEROS, HALF_ROW, view + VIEW_FEATURES, largeFeatures());
  }
  inline.always(describeSmall(board, v128.load(view + VIEW_TURN), features));
  addRows(sums, view + VIEW_SUMS, 0, features, smallFeatures());
  addRows(sums, view + VIEW_SUMS, HALF_ROW, features, smallFeatures());

  let lanes = f32x4.splat(0);
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const active = activeSums(at);
    lanes = f32x4.add(lanes, f32x4.mul(f32x4.mul(active, active), v128.load(OUTPUT + at)));
  }
  return inline.always(total(lanes)) + load<f32>(OUTPUT + BIAS);
}

/** One step of gradient descent on the cross-entropy between the network and a target danger. */
export function learn(board: v128, target: f32, rate: f32): void {
  date++;
  const danger = <f32>inline.always(logistic(evaluate(board)));
  date++;
  const error = target - danger;
  // The handicap has no square, and with no gradient its factor stays 0.
  if (isEndgame()) store<f32>(sums, 0, HANDICAP_UNIT * 4);

  const errors = f32x4.splat(error);
  let energyLanes = f32x4.splat(0);
  for (let at = 0; at < ROW_BYTES; at += 16) {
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

  const energy = inline.always(total(energyLanes)) / <f32>WIDTH;
  meanEnergy += (energy - meanEnergy) * 1e-4;
  stepFeatures(features, smallFeatures(), energy, rate);
  stepFeatures(view + VIEW_FEATURES, largeFeatures(), energy, rate);
}

/** Moves the handicap toward the share by which a board's value falls short of its twin's chance. */
export function learnHandicap(board: v128, twinChance: f32, rate: f32): void {
  date++;
  const value = 1 - logistic(evaluate(board));
  date++;
  const handicap = handicapFrom(load<f32>(sums, HANDICAP_UNIT * 4));
  const miss = <f32>(twinChance * (1 - handicap) - value);
  if (miss < 0 && handicap < LEAST_HANDICAP) return;
  for (let at = 0; at < largeFeatures() << 2; at += 4) {
    const weight = WEIGHTS + load<i32>(view + at, VIEW_FEATURES) * ROW_BYTES + HANDICAP_UNIT * 4;
    store<f32>(weight, load<f32>(weight) + rate * miss);
  }
}

function stepFeatures(list: usize, count: i32, energy: f32, rate: f32): void {
  for (let at = 0; at < count << 2; at += 4) {
    const rowEnergy = ENERGIES + (load<i32>(list + at) << 3);
    const updated = load<f32>(rowEnergy) * ENERGY_KEPT + energy;
    store<f32>(rowEnergy, updated);
    store<f32>(rowEnergy, load<f32>(rowEnergy, USES) + 1, USES);
    store<f32>(steps + at, rate / sqrt<f32>(updated + meanEnergy * CAUTION));
  }
  stepRows(sums, 0, list, steps, count);
  stepRows(sums, HALF_ROW, list, steps, count);
}

/** Four sums, with those below 0 raised to it. Floats compare with 0 as their bits do. */
function activeSums(at: i32): v128 {
  return i32x4.max_s(v128.load(sums + at), i32x4.splat(0));
}

function total(lanes: v128): f32 {
  const halves = f32x4.add(lanes, i64x2.shuffle(lanes, lanes, 1, 0));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}
