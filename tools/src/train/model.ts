import type { Trainer } from './trainer.ts';

/** Views of the trainer's memory. */
export interface Model {
  readonly weights: Float32Array;
  readonly energies: Float32Array;
  /** A factor for each unit, then the bias. */
  readonly output: Float32Array;
}

const WEIGHT_SPREAD = 0.05;
const FACTOR_SPREAD = 0.2;
/** The whole number that stands for 1 in the engine's network. */
const UNIT = 2048;

export function viewModel(trainer: Trainer, { buffer }: WebAssembly.Memory): Model {
  const rows = trainer.ROWS.value;
  return {
    weights: new Float32Array(buffer, trainer.WEIGHTS.value, rows * trainer.WIDTH.value),
    energies: new Float32Array(buffer, trainer.ENERGIES.value, rows),
    output: new Float32Array(buffer, trainer.OUTPUT.value, trainer.WIDTH.value + 1),
  };
}

/** The units must start out different, or they would all learn the same. */
export function randomize(trainer: Trainer, { weights, output }: Model): void {
  const width = trainer.WIDTH.value;
  const within = (spread: number): number => (Math.random() * 2 - 1) * spread;
  for (let at = 0; at < trainer.SMALL_ROWS.value * width; at++) weights[at] = within(WEIGHT_SPREAD);
  for (let unit = 0; unit < width; unit++) output[unit] = within(FACTOR_SPREAD);
}

/**
 * The engine's whole numbers: the rows, each unit's sign, and the bias. A factor's size moves into
 * its unit's weights. A row that training never touched is left at 0.
 */
export function quantize({ weights, energies, output }: Model): Int16Array {
  const width = output.length - 1;
  const scales = output.map((factor) => Math.sqrt(Math.abs(factor)) * UNIT);
  const whole = new Int16Array(weights.length + output.length);
  for (let at = 0; at < weights.length; at++) {
    const wasTouched = energies[Math.floor(at / width)] > 0;
    if (wasTouched) whole[at] = Math.round(weights[at] * scales[at % width]);
  }
  whole.set(output.map(Math.sign), weights.length);
  whole[weights.length + width] = Math.round(output[width] * UNIT);
  return whole;
}
