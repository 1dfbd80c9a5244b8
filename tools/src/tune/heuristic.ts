// Searches for better numbers for the heuristic, by an evolution strategy over whole games.
import { createEngine } from '@kibitz/engine';
import {
  createWasmCore,
  HEURISTIC_TUNING,
  type HeuristicTuning,
  heuristicStrategy,
  questionOf,
  search,
} from '@kibitz/engine/internal';
import { Command } from 'commander';
import { mean } from 'simple-statistics';
import { number } from '../flags.ts';
import { FIRST_TUNING_SEED, seededRandom } from '../seeds.ts';

/** How far a candidate strays in each number, as the logarithm of a ratio. */
const SPREADS = { power: 0.12, tile: 0.6, weight: 0.5, slope: 0.12, pair: 0.6, loss: 0.5 };
const NAMES = Object.keys(SPREADS) as (keyof typeof SPREADS)[];

interface Flags {
  readonly sizes: string;
  readonly fourRates: string;
  readonly generations: number;
  readonly candidates: number;
  readonly maxMoves: number;
}

const engine = await createEngine({ backend: 'wasm' });
const core = await createWasmCore();
const random = seededRandom(FIRST_TUNING_SEED);
let seed = FIRST_TUNING_SEED;

/** The mean logarithm of a game's length, over one game of each kind. */
function fitness(tuning: HeuristicTuning, flags: Flags): number {
  const lengths = flags.sizes.split(',').flatMap((size) =>
    flags.fourRates.split(',').map((rate) => {
      const [rows, cols = rows] = size.split('x').map(Number);
      const fourRate = Number(rate);
      let game = engine.newGame({ rules: 'endless', size: { rows, cols }, fourRate, seed: seed++ });
      while (game.moveCount < flags.maxMoves) {
        const question = questionOf(game.board, { level: 'fast', fourRate });
        const best = search(core, question, heuristicStrategy(question.grid, tuning)).moves.at(
          0,
        )?.direction;
        if (!best) break;
        game = game.move(best);
      }
      return Math.log(game.moveCount);
    }),
  );
  return mean(lengths);
}

function gaussian(): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

function shifted(tuning: HeuristicTuning, steps: readonly number[]): HeuristicTuning {
  const entries = NAMES.map((name, at) => {
    const value = tuning[name] * Math.exp(SPREADS[name] * steps[at]);
    return [name, Number(value.toPrecision(3))];
  });
  return { ...tuning, ...Object.fromEntries(entries) };
}

function run(flags: Flags): void {
  let centre = HEURISTIC_TUNING;
  for (let generation = 1; generation <= flags.generations; generation++) {
    // Opposite pairs keep the candidates' own mean at the centre.
    const candidates = Array.from({ length: flags.candidates / 2 }, () => NAMES.map(gaussian))
      .flatMap((steps) => [steps, steps.map((step) => -step)])
      .map((steps) => ({ steps, fitness: fitness(shifted(centre, steps), flags) }))
      .sort((a, b) => b.fitness - a.fitness);
    const better = candidates.slice(0, candidates.length / 2);
    centre = shifted(
      centre,
      NAMES.map((_, at) => mean(better.map(({ steps }) => steps[at]))),
    );
    const typical = Math.round(Math.exp(mean(candidates.map((candidate) => candidate.fitness))));
    console.log(
      `${generation}: ${typical} moves in a typical game; next ${JSON.stringify(centre)}`,
    );
  }
}

export const heuristic = new Command('heuristic')
  .description('search for better numbers for the heuristic')
  .option('--sizes <list>', 'the boards to play on', '3x3,3x4,4x4')
  .option('--four-rates <list>', 'the shares of 4s', '0.1,0.5')
  .option('--generations <count>', 'how many generations', number, 20)
  .option('--candidates <count>', 'candidates in each', number, 20)
  .option('--max-moves <count>', 'the longest game', number, 30_000)
  .action(run);
