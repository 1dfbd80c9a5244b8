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
import { addRows, HALF_ROW, ROW_BYTES, WEIGHTS } from './rows';
import { reserveOwn } from './thread';
import { logOddsOfSums, prepareUnits, stepFeatures, sums, takeGradient, ZEROS } from './units';

// The engine's network for boards of up to 4×4, in floats.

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
/** The entry of the board last evaluated. */
let view: usize = 0;
/** Moves on whenever the weights change, which outdates the sums in `views`. */
let date = 1;

export function prepareModel(): void {
  estimates = reserveOwn(32 << ESTIMATE_BITS);
  views = reserveOwn(VIEW_BYTES << VIEW_BITS);
  features = reserveOwn(20 * 4);
  prepareUnits();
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
  return inline.always(logOddsOfSums(ROW_BYTES));
}

/** One step of gradient descent on the cross-entropy between the network and a target danger. */
export function learn(board: v128, target: f32, rate: f32): void {
  date++;
  const danger = <f32>inline.always(logistic(evaluate(board)));
  date++;
  const error = target - danger;
  // The handicap has no square, and with no gradient its factor stays 0.
  if (isEndgame()) store<f32>(sums, 0, HANDICAP_UNIT * 4);

  const energy = inline.always(takeGradient(error, rate, ROW_BYTES));
  stepFeatures(features, smallFeatures(), energy, rate, ROW_BYTES);
  stepFeatures(view + VIEW_FEATURES, largeFeatures(), energy, rate, ROW_BYTES);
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
