// Fits the power that turns the late network's danger into the AI's own.
import { createEngine, type Engine, type Game, readBoard } from '@kibitz/engine';
import { chanceBetween, STAGE_TILE, stageOf, toGrid, twinOf } from '@kibitz/engine/internal';
import { Command } from 'commander';
import { sum } from 'simple-statistics';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { FIRST_TUNING_SEED, pick, seededRandom } from '../seeds.ts';

const START = readBoard('ec10/0012/0001/0000');
const TARGET = 32_768;
const TRIALS_PER_GAME = 100;
const MOST_RANDOM_MOVES = 8;
/** By then the AI has mended a careless position, or lost it. */
const TRIAL_MOVES = 300;
/** A smaller danger tells one power from another too seldom. */
const LEAST_DANGER = 0.1;
const POWERS = Array.from({ length: 41 }, (_, step) => 0.8 + step / 20);

interface Trial {
  readonly danger: number;
  /** The chance that was left after playing on, as a share of that after a sound stage. */
  readonly kept: number;
}

const isOver = (game: Game): boolean => game.maxTile >= TARGET || game.status === 'lost';

async function trialFrom(engine: Engine, start: Game): Promise<Trial | undefined> {
  const [best] = (await engine.analyze(start.board, { level: 'fast' })).moves;
  const stage = stageOf(toGrid(start.board));
  if (isOver(start) || best.builds || twinOf(stage) || 1 - best.value < LEAST_DANGER)
    return undefined;
  const isDone = (game: Game): boolean =>
    isOver(game) || game.moveCount >= start.moveCount + TRIAL_MOVES;
  const end = await play(engine, start, {}, isDone);
  const left = isOver(end)
    ? Number(end.maxTile >= TARGET)
    : (await engine.analyze(end.board, { level: 'fast' })).moves[0].reach;
  return { danger: 1 - best.value, kept: left / chanceBetween(stage, TARGET / STAGE_TILE) };
}

function bestPower(trials: readonly Trial[]): number {
  const errorOf = (power: number): number =>
    sum(trials.map(({ danger, kept }) => (1 - danger ** power - kept) ** 2));
  return POWERS.reduce((best, power) => (errorOf(power) < errorOf(best) ? power : best));
}

async function run({ games }: { games: number }): Promise<void> {
  const engine = await createEngine();
  const random = seededRandom(FIRST_TUNING_SEED);
  let seed = FIRST_TUNING_SEED;
  const trials: Trial[] = [];
  for (let count = 0; count < games; count++) {
    const whole = await play(
      engine,
      engine.newGame({ board: START, goal: null, seed: seed++ }),
      {},
      isOver,
    );
    for (let left = TRIALS_PER_GAME; left > 0; left--) {
      const { board } = whole.at(Math.floor(random() * whole.moveCount));
      let game = engine.newGame({ board, goal: null, seed: seed++ });
      for (let moves = random() * MOST_RANDOM_MOVES; moves > 0 && !isOver(game); moves--) {
        game = game.move(pick(engine.legalMoves(game.board), random));
      }
      const trial = await trialFrom(engine, game);
      if (trial) trials.push(trial);
    }
  }
  console.log(`${bestPower(trials).toFixed(2)}, from ${trials.length} trials`);
}

export const ladder = new Command('ladder')
  .description("refit the power in the engine's `evaluators/late/network.ts`, and print it")
  .option('--games <n>', 'how many to take positions from', number, 20)
  .action(run);
