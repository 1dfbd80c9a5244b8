// Fits one of the coach's small models, and writes it into the engine.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { predict } from '@kibitz/engine/internal';
import { dataPath } from '../data-files.ts';
import { FIRST_TUNING_SEED, pick, seededRandom } from '../seeds.ts';

export interface Sample {
  readonly features: readonly number[];
  /** Whether the tile was built, or in what share of plays, or the features of where a short trial ended. */
  readonly outcome: boolean | number | readonly number[];
}

/** As found from the bundle in `dist/tune`. */
const OUTPUT = new URL(
  '../../../packages/engine/src/evaluators/forecast/fitted.ts',
  import.meta.url,
);
/** Each sample is met this often. */
const ROUNDS = 20;
const LEAST_BATCHES = 30_000;
const BATCH_SIZE = 96;
const LEARNING_RATE = 0.01;
/** Each hidden weight is held back by this over the number of samples. */
const DECAY = 4;

/** Adds the gradient of one sample's log loss. */
function addGradient(weights: number[], { features, outcome }: Sample, gradient: number[]): void {
  const hidden: number[] = [];
  const label = typeof outcome === 'object' ? predict(weights, outcome) : Number(outcome);
  const error = (predict(weights, features, hidden) - label) / BATCH_SIZE;
  const width = features.length;
  for (let at = 0; at < width; at++) gradient[at] += error * features[at];
  for (let unit = 0; unit < hidden.length; unit++) {
    const row = width + unit * (width + 1);
    const slack = 1 - hidden[unit] * hidden[unit];
    const slope = error * weights[row + width] * slack * Math.sqrt(slack);
    for (let at = 0; at < width; at++) gradient[row + at] += slope * features[at];
    gradient[row + width] += error * hidden[unit];
  }
}

/** Gradient descent, with each weight's step scaled by its recent gradients. */
function fit(samples: readonly Sample[], hiddenUnits: number): number[] {
  const random = seededRandom(FIRST_TUNING_SEED);
  const width = samples[0].features.length;
  const length = width + hiddenUnits * (width + 1);
  const weights = Array.from({ length }, () => (random() - 0.5) / 2);
  const squares = weights.map(() => 1e-2);
  const batches = Math.max((ROUNDS * samples.length) / BATCH_SIZE, LEAST_BATCHES);
  for (let batch = 0; batch < batches; batch++) {
    // Only the hidden layer is held back, so that the model stays plain where samples are few.
    const gradient = weights.map((weight, at) =>
      at < width ? 0 : (DECAY / samples.length) * weight,
    );
    for (let count = 0; count < BATCH_SIZE; count++) {
      addGradient(weights, pick(samples, random), gradient);
    }
    const rate = LEARNING_RATE * (1 - batch / batches);
    for (let at = 0; at < length; at++) {
      squares[at] += 0.01 * (gradient[at] * gradient[at] - squares[at]);
      weights[at] -= (rate * gradient[at]) / (Math.sqrt(squares[at]) + 1e-8);
    }
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}

/** Replaces or adds one model's line, so that runs for different models can go on side by side. */
export function fitAndWrite(
  name: string,
  files: readonly string[],
  samples: readonly Sample[],
  hiddenUnits: number,
): void {
  const digestOf = (file: string): string =>
    createHash('sha256')
      .update(readFileSync(dataPath(file)))
      .digest('hex')
      .slice(0, 12);
  const fittedTo = JSON.stringify(Object.fromEntries(files.map((file) => [file, digestOf(file)])));
  const weights = fit(samples, hiddenUnits);
  const start = `  '${name}': `;
  const model = `${start}{ fittedTo: ${fittedTo}, weights: [${weights}] },`;
  const lines = readFileSync(OUTPUT, 'utf8').split('\n');
  const old = lines.findIndex((line) => line.startsWith(start));
  if (old >= 0) lines[old] = model;
  else lines.splice(-2, 0, model);
  writeFileSync(OUTPUT, lines.join('\n'));
  const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
  console.log(`${name}: fitted to ${samples.length} positions, ${seconds} s of CPU so far`);
}

/** The usual share of 4s most often, and every other too. */
export function someFourRate(random: () => number): number {
  return random() < 0.35
    ? 0.1
    : pick([0, 0.03, 0.2, 0.25, 0.3, 0.4, 0.5, 0.5, 0.6, 0.75, 0.9, 0.97, 1, 1], random);
}
