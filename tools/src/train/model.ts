import { HANDICAP_UNIT, type NetworkShape, WIDTH, weightCount } from '@kibitz/engine/internal';
import type { Trainer } from './trainer.ts';

/** Views of the trainer's memory. */
export interface Model {
  /** Whether one unit is the handicap, which is used with no square or factor. */
  readonly hasHandicap: boolean;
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
  trainer: Trainer,
  { buffer }: WebAssembly.Memory,
  shape: NetworkShape,
): Model {
  const rows = (weightCount(shape) - 1) / WIDTH - 1;
  return {
    hasHandicap: shape.isEndgame === true,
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

/** Fills the model from the engine's whole numbers. */
export function restore(model: Model, whole: Int16Array): void {
  const { weights, usage, output } = model;
  const scales = scalesOf(model, output.fill(RESTORED_FACTOR));
  for (let at = 0; at < weights.length; at++) {
    weights[at] = whole[at] / scales[at % WIDTH];
    if (whole[at] !== 0) usage[Math.floor(at / WIDTH) * 2 + 1] = 1;
  }
  for (let unit = 0; unit < WIDTH; unit++) {
    output[unit] = whole[weights.length + unit] * RESTORED_FACTOR;
  }
  output[WIDTH] = whole[weights.length + WIDTH] / UNIT;
}

/**
 * The engine's whole numbers: the rows, each unit's sign, and the bias. A factor's size moves into
 * its unit's weights. The less a row was used, the coarser its rounding, and one never used is 0.
 */
export function quantize(model: Model, coarseness: number): Int16Array {
  const { weights, usage, output } = model;
  const scales = scalesOf(model, output);
  const whole = new Int16Array(weights.length + output.length);
  for (let row = 0; row < usage.length / 2; row++) {
    const uses = usage[row * 2 + 1];
    if (uses === 0) continue;
    const step = Math.min(
      2 ** Math.max(Math.round(coarseness - Math.log2(uses) / 3), 0),
      COARSEST_STEP,
    );
    for (let unit = 0; unit < WIDTH; unit++) {
      const at = row * WIDTH + unit;
      whole[at] = Math.round((weights[at] * scales[unit]) / step) * step;
    }
  }
  whole.set(output.map(Math.sign), weights.length);
  whole[weights.length + WIDTH] = Math.round(output[WIDTH] * UNIT);
  return whole;
}
