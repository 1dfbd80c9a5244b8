// Fits the model that turns the heuristic's danger into a chance of survival.
import { createEngine } from '@kibitz/engine';
import {
  CERTAIN_LOSS,
  chanceFeatures,
  createWasmCore,
  prepareHeuristic,
  STRETCH,
  setRoot,
  toGrid,
} from '@kibitz/engine/internal';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { FIRST_TUNING_SEED, seededRandom } from '../seeds.ts';

interface Sample {
  readonly features: readonly number[];
  readonly lived: number;
}

const SIZES = [
  [3, 3],
  [3, 4],
  [4, 4],
  [4, 5],
  [5, 5],
];
/** Positions come from the end of a game, where the chance is in doubt. */
const LAST_MOVES = 300;

const engine = await createEngine({ backend: 'wasm' });
const core = await createWasmCore();
const random = seededRandom(FIRST_TUNING_SEED);
let seed = FIRST_TUNING_SEED;

/** Plays any legal move from positions of a careless game, and lets `fast` try to live on. */
async function sampleGame(
  rows: number,
  cols: number,
  randomShare: number,
  positions: number,
): Promise<Sample[]> {
  const player = { evaluator: 'heuristic', level: 'fast' } as const;
  const start = engine.newGame({ size: { rows, cols }, goal: null, seed: seed++ });
  const game = await play(engine, start, { ...player, randomShare });
  const samples: Sample[] = [];
  for (let sample = 0; sample < positions; sample++) {
    const back = Math.ceil(random() ** 3 * Math.min(game.moveCount, LAST_MOVES));
    const { board } = game.at(game.moveCount - back);
    const { moves } = await engine.analyze(board, player);
    const { direction, value } = moves[Math.floor(random() * moves.length)];
    if (1 - value > CERTAIN_LOSS) continue;
    const grid = toGrid(board);
    setRoot(core, grid);
    const features = chanceFeatures(grid, 1 - value, prepareHeuristic(core, grid));
    const moved = engine.newGame({ board, goal: null, seed: seed++ }).move(direction);
    const end = await play(engine, moved, player, ({ moveCount }) => moveCount === STRETCH);
    samples.push({ features, lived: end.status === 'lost' ? 0 : 1 });
  }
  return samples;
}

/** Logistic regression, by Newton's method on one factor at a time. */
function fit(samples: readonly Sample[]): number[] {
  const factors = samples[0].features.map(() => 0);
  const logOdds = samples.map(() => 0);
  for (let step = 0; step < 10_000; step++) {
    const at = step % factors.length;
    let slope = 0;
    let curvature = 0;
    for (const [index, { features, lived }] of samples.entries()) {
      const chance = 1 / (1 + Math.exp(-logOdds[index]));
      slope += (lived - chance) * features[at];
      curvature += chance * (1 - chance) * features[at] ** 2;
    }
    factors[at] += slope / curvature;
    for (const [index, { features }] of samples.entries()) {
      logOdds[index] += (slope / curvature) * features[at];
    }
  }
  return factors;
}

async function run(flags: { games: number; positions: number }): Promise<void> {
  const samples: Sample[] = [];
  for (const [rows, cols] of SIZES) {
    for (let game = 0; game < flags.games; game++) {
      samples.push(...(await sampleGame(rows, cols, [1, 0.3, 0.1][game % 3], flags.positions)));
    }
  }
  const factors = fit(samples).map((factor) => factor.toFixed(3));
  console.log(`From ${samples.length} positions, FACTORS = [${factors.join(', ')}]`);
}

export const chance = new Command('chance')
  .description('refit the model behind the chances that the heuristic shows')
  .option('--games <count>', 'games of each size', number, 9)
  .option('--positions <count>', 'positions from each game', number, 40)
  .action(run);
