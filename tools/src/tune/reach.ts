// Fits the models that turn a move's value into its chance to reach the target.
import { createEngine, type Evaluator } from '@kibitz/engine';
import { Argument, Command } from 'commander';
import { number } from '../flags.ts';
import { FIRST_TUNING_SEED, seededRandom } from '../seeds.ts';
import { fitAndWrite, type Sample, someFourRate } from './fit.ts';
import { sampleGame } from './reach-samples.ts';

interface Plan {
  /** They take turns. */
  readonly sizes: readonly (readonly [rows: number, cols: number])[];
  /** The data files that its values come from. */
  readonly files: readonly string[];
  readonly games: number;
  /** How many careless detours a game gets, as `sampleGame` counts them. */
  readonly detours: number;
}

const HIDDEN_UNITS = 24;

/** A game has one outcome for each stage, so even long ones must be many, and get fewer detours. */
// biome-ignore format: a line for each model
const PLANS: Record<string, Plan> = {
  '2x4': { sizes: [[2, 4]], files: ['2x4.bin'], games: 4500, detours: 0.08 },
  '3x3': { sizes: [[3, 3]], files: ['3x3.bin'], games: 3600, detours: 0.05 },
  '3x4': { sizes: [[3, 4]], files: ['3x4.bin', '3x4-late.bin'], games: 1800, detours: 0.04 },
  '4x4': { sizes: [[4, 4]], files: ['late.bin', 'weights.bin', 'fours.bin'], games: 600, detours: 0.1 },
  '5x5': { sizes: [[5, 5]], files: ['5x5.bin'], games: 24, detours: 0.06 },
  heuristic: { sizes: [[2, 2], [2, 3], [2, 5], [2, 6], [3, 3], [4, 4], [5, 5]], files: [], games: 56, detours: 0.2 },
};

async function run(names: string[], { scale }: { scale: number }): Promise<void> {
  const engine = await createEngine();
  for (const name of names.length > 0 ? names : Object.keys(PLANS)) {
    const { sizes, files, games, detours } = PLANS[name];
    const evaluator: Evaluator = name === 'heuristic' ? name : 'learned';
    const random = seededRandom(FIRST_TUNING_SEED);
    let seed = FIRST_TUNING_SEED;
    const samples: Sample[] = [];
    for (let game = 0; game < games * scale; game++) {
      const [rows, cols] = sizes[game % sizes.length];
      const table = { size: { rows, cols }, fourRate: someFourRate(random), evaluator };
      samples.push(...(await sampleGame(engine, table, detours, random, () => seed++)));
    }
    fitAndWrite(name, files, samples, HIDDEN_UNITS);
  }
}

export const reach = new Command('reach')
  .description("refit the AI's chance to reach the target, and write it into the engine")
  .addArgument(new Argument('[models...]', 'default: all').choices(Object.keys(PLANS)))
  .option('--scale <factor>', 'of the number of games', number, 1)
  .action(run);
