import { reserve } from '../../../packages/core-as/assembly/memory';
import { ROW_BYTES } from './rows';
import { reserveOwn } from './thread';

// Every lesson touches the output layer, so each thread gathers a batch and then takes one Adam
// step. Letting these few factors learn plays far better than fixing them.

export const BIAS = ROW_BYTES;
const OUTPUT_BYTES = ROW_BYTES + 4;
/** A factor for each squared sum, then the bias. */
export const OUTPUT = reserve(OUTPUT_BYTES);

const BATCH = 256;
const RATE_SHARE: f32 = 0.1;
const WARM_UP_STEPS: f32 = 2000;

export let outputGradient: usize = 0;
let momentum: usize = 0;
let variance: usize = 0;
let pending = 0;
let stepsTaken = 0;

export function prepareOutput(): void {
  outputGradient = reserveOwn(OUTPUT_BYTES);
  momentum = reserveOwn(OUTPUT_BYTES);
  variance = reserveOwn(OUTPUT_BYTES);
}

export function stepOutputWhenDue(rate: f32): void {
  if (++pending < BATCH) return;
  pending = 0;
  const step = rate * RATE_SHARE * min<f32>(<f32>++stepsTaken / WARM_UP_STEPS, 1);
  for (let at = 0; at < OUTPUT_BYTES; at += 4) {
    const gradient = load<f32>(outputGradient + at);
    const mean = 0.9 * load<f32>(momentum + at) + 0.1 * gradient;
    const meanSquare = 0.999 * load<f32>(variance + at) + 0.001 * gradient * gradient;
    store<f32>(outputGradient + at, 0);
    store<f32>(momentum + at, <f32>mean);
    store<f32>(variance + at, <f32>meanSquare);
    store<f32>(
      OUTPUT + at,
      load<f32>(OUTPUT + at) + step * <f32>(mean / (sqrt(meanSquare) + 1e-7)),
    );
  }
}
