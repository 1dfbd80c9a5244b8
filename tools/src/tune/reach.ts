// Fits the models that turn a move's value into its chance to reach the target.
import { readFileSync, writeFileSync } from 'node:fs';
import { createEngine } from '@kibitz/engine';
import { Argument, Command } from 'commander';
import { HIDDEN_UNITS, predict } from '../../../packages/engine/src/coach/reach/model.ts';
import { pick } from '../careless.ts';
import { number } from '../flags.ts';
import { FIRST_TUNING_SEED, seededRandom } from '../seeds.ts';
import { sampleGame, type Table } from './reach-samples.ts';
import type { Sample } from './reach-trials.ts';

/** As found from the bundle in `dist/tune`. */
const OUTPUT = new URL('../../../packages/engine/src/coach/reach/fitted.ts', import.meta.url);
const BATCHES = 30_000;
const BATCH_SIZE = 64;
const LEARNING_RATE = 0.02;
const DECAY = 1e-5;

function tables(evaluator: Table['evaluator'], fourRates: number[], ...sizes: number[][]): Table[] {
  return fourRates.flatMap((fourRate) =>
    sizes.map(([rows, cols]) => ({ size: { rows, cols }, fourRate, evaluator })),
  );
}

interface Plan {
  /** The kinds of game, which take turns. */
  readonly tables: readonly Table[];
  readonly games: number;
  /** How many careless detours a game gets, as `sampleGame` counts them. */
  readonly detours?: number;
}

/** A game has one outcome for each stage, so even long ones must be many, and get fewer detours. */
const PLANS: Record<string, Plan> = {
  '2x4': { tables: tables('learned', [0.1, 0.1, 0.1, 0.5], [2, 4]), games: 1400 },
  '3x3': { tables: tables('learned', [0.1, 0.1, 0.1, 0.5], [3, 3]), games: 800, detours: 0.15 },
  '3x4': { tables: tables('learned', [0.1, 0.1, 0.1, 0.5], [3, 4]), games: 600, detours: 0.14 },
  '4x4': { tables: tables('learned', [0.1, 0.1, 0.1, 0.5], [4, 4]), games: 360, detours: 0.07 },
  heuristic: {
    tables: tables('heuristic', [0.1, 0.5], [2, 2], [2, 3], [2, 5], [2, 6], [3, 3], [4, 4], [5, 5]),
    games: 56,
  },
};

/** Adds the gradient of one sample's log loss. */
function addGradient(weights: number[], { features, outcome }: Sample, gradient: number[]): void {
  const hidden: number[] = [];
  const label = typeof outcome === 'boolean' ? Number(outcome) : predict(weights, outcome);
  const error = (predict(weights, features, hidden) - label) / BATCH_SIZE;
  const width = features.length;
  for (let at = 0; at < width; at++) gradient[at] += error * features[at];
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    const row = width + unit * (width + 1);
    const slack = 1 - hidden[unit] * hidden[unit];
    const slope = error * weights[row + width] * slack * Math.sqrt(slack);
    for (let at = 0; at < width; at++) gradient[row + at] += slope * features[at];
    gradient[row + width] += error * hidden[unit];
  }
}

/** Gradient descent, with each weight's step scaled by its recent gradients. */
function fit(samples: readonly Sample[], random: () => number): number[] {
  const width = samples[0].features.length;
  const weights = Array.from({ length: width + HIDDEN_UNITS * (width + 1) }, () => random() - 0.5);
  const squares = weights.map(() => 1e-2);
  for (let batch = 0; batch < BATCHES; batch++) {
    // Only the hidden layer is held back, so that the model stays plain where samples are few.
    const gradient = weights.map((weight, at) => (at < width ? 0 : DECAY * weight));
    for (let count = 0; count < BATCH_SIZE; count++) {
      addGradient(weights, pick(samples, random), gradient);
    }
    const rate = LEARNING_RATE * (1 - batch / BATCHES);
    for (const [at, slope] of gradient.entries()) {
      squares[at] += 0.01 * (slope * slope - squares[at]);
      weights[at] -= (rate * slope) / (Math.sqrt(squares[at]) + 1e-8);
    }
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}

/** Replaces one model's line, so that runs for different models can go on side by side. */
function write(name: string, weights: readonly number[]): void {
  const start = `  '${name}': `;
  const lines = readFileSync(OUTPUT, 'utf8').split('\n');
  const others = lines.filter((line) => line.startsWith('  ') && !line.startsWith(start));
  const head = lines.filter((line) => /^(\/\/|export)/.test(line));
  const models = [...others, `${start}[${weights}],`].sort();
  writeFileSync(OUTPUT, [...head, ...models, '};', ''].join('\n'));
}

async function run(names: string[], { scale }: { scale: number }): Promise<void> {
  const engine = await createEngine();
  for (const name of names.length > 0 ? names : Object.keys(PLANS)) {
    const { tables, games, detours = 0.2 } = PLANS[name];
    const random = seededRandom(FIRST_TUNING_SEED);
    let seed = FIRST_TUNING_SEED;
    const samples: Sample[] = [];
    for (let game = 0; game < games * scale; game++) {
      const table = tables[game % tables.length];
      samples.push(...(await sampleGame(engine, table, detours, random, () => seed++)));
    }
    write(name, fit(samples, random));
    const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
    console.log(`${name}: fitted to ${samples.length} positions, ${seconds} s of CPU so far`);
  }
}

export const reach = new Command('reach')
  .description('refit the chance to reach the target, and write it into the engine')
  .addArgument(new Argument('[models...]', 'default: all').choices(Object.keys(PLANS)))
  .option('--scale <factor>', 'of the number of games', number, 1)
  .action(run);
