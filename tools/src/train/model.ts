import { HANDICAP_UNIT, type NetworkShape, WIDTH, weightCount } from '@kibitz/engine/internal';
import type { SelfPlay } from './trainer.ts';

/** Views of the trainer's memory. */
export interface Model {
  /** Whether one unit is the handicap, which is used with no square or factor. */
  readonly hasHandicap: boolean;
  /** How many units of each row go into a file, and what stands before the rows there. */
  readonly width: number;
  readonly lead: Int16Array;
  readonly weights: Float32Array;
  /** For each row: its energy, and how often it was used. */
  readonly usage: Float32Array;
  /** A factor for each unit, then the bias. */
  readonly output: Float32Array;
}

const WEIGHT_SPREAD = 0.05;
const FACTOR_SPREAD = 0.2;
/** A file holds only each factor's sign. Training goes on from this size. */
const RESTORED_FACTOR = 0.1;
/** The whole number that stands for 1 in the engine's network. */
const UNIT = 2048;
const COARSEST_STEP = 256;

export function viewModel(
  trainer: SelfPlay,
  memory: WebAssembly.Memory,
  shape: NetworkShape,
): Model {
  const rows = (weightCount(shape) - 1) / WIDTH - 1;
  return { ...viewRows(trainer, memory, rows), hasHandicap: shape.isEndgame === true };
}

export function viewRows(trainer: SelfPlay, { buffer }: WebAssembly.Memory, rows: number): Model {
  return {
    hasHandicap: false,
    width: WIDTH,
    lead: new Int16Array(0),
    weights: new Float32Array(buffer, trainer.WEIGHTS.value, rows * WIDTH),
    usage: new Float32Array(buffer, trainer.ENERGIES.value, rows * 2),
    output: new Float32Array(buffer, trainer.OUTPUT.value, WIDTH + 1),
  };
}

/** Units must start out different, or they would all learn the same. One left at 0 stays there. */
export function randomize({ weights, output }: Model, units: number): void {
  const within = (spread: number): number => (Math.random() * 2 - 1) * spread;
  for (let at = 0; at < weights.length; at++) {
    if (at % WIDTH < units) weights[at] = within(WEIGHT_SPREAD);
  }
  for (let unit = 0; unit < units; unit++) output[unit] = within(FACTOR_SPREAD);
}

/** By unit: the whole number that stands for a weight of 1, where the factors are these. */
function scalesOf({ hasHandicap }: Model, factors: Float32Array): Float32Array {
  return factors.map(
    (factor, unit) =>
      (hasHandicap && unit === HANDICAP_UNIT ? 1 : Math.sqrt(Math.abs(factor))) * UNIT,
  );
}

/** Where a row begins among the engine's whole numbers. The signs are the row after the last. */
function placeOf({ lead, width }: Model, row: number): number {
  return lead.length + row * width;
}

export function wholeCount(model: Model): number {
  return placeOf(model, model.usage.length / 2 + 1) + 1;
}

/** Fills the model from the engine's whole numbers. */
export function restore(model: Model, whole: Int16Array): void {
  const { weights, usage, output, width } = model;
  const scales = scalesOf(model, output.fill(RESTORED_FACTOR, 0, width));
  const rows = usage.length / 2;
  for (let row = 0; row < rows; row++) {
    for (let unit = 0; unit < width; unit++) {
      const weight = whole[placeOf(model, row) + unit];
      weights[row * WIDTH + unit] = weight / scales[unit];
      if (weight !== 0) usage[row * 2 + 1] = 1;
    }
  }
  for (let unit = 0; unit < width; unit++) output[unit] *= whole[placeOf(model, rows) + unit];
  output[WIDTH] = whole[placeOf(model, rows + 1)] / UNIT;
}

/**
 * The engine's whole numbers: the rows, each unit's sign, and the bias. A factor's size moves into
 * its unit's weights. The less a row was used, the coarser its rounding, and one never used is 0.
 */
export function quantize(model: Model, coarseness: number): Int16Array {
  const { weights, usage, output, width, lead } = model;
  const scales = scalesOf(model, output);
  const whole = new Int16Array(wholeCount(model));
  const rows = usage.length / 2;
  whole.set(lead);
  for (let row = 0; row < rows; row++) {
    const uses = usage[row * 2 + 1];
    if (uses === 0) continue;
    const step = Math.min(
      2 ** Math.max(Math.round(coarseness - Math.log2(uses) / 3), 0),
      COARSEST_STEP,
    );
    for (let unit = 0; unit < width; unit++) {
      const weight = weights[row * WIDTH + unit] * scales[unit];
      whole[placeOf(model, row) + unit] = Math.round(weight / step) * step;
    }
  }
  whole.set(output.subarray(0, width).map(Math.sign), placeOf(model, rows));
  whole[placeOf(model, rows + 1)] = Math.round(output[WIDTH] * UNIT);
  return whole;
}
