import { createEngine, LEVELS, type Level } from '@kibitz/engine';
import { Command, Option } from 'commander';
import { mean } from 'simple-statistics';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { meanAndError } from '../statistics.ts';
import { luckOf } from './support/luck.ts';

const SIZE = { rows: 3, cols: 4 };
/** Kaneko and Yamashita, "Strongly Solving 2048 4×3", 2025. */
const PERFECT_SCORE = 50_724;

function describe(scores: number[]): string {
  const shares = scores.map((score) => (100 * score) / PERFECT_SCORE);
  return `${meanAndError(scores)}, or ${meanAndError(shares, 1)}% of perfect`;
}

async function run({ games, level }: { games: number; level: Level }): Promise<void> {
  const engine = await createEngine();
  const results: { score: number; maxTile: number; luck: number }[] = [];
  for (let seed = 1; seed <= games; seed++) {
    const game = await play(engine, engine.newGame({ size: SIZE, goal: null, seed }), { level });
    const { score, maxTile } = game;
    results.push({ score, maxTile, luck: await luckOf(engine, game) });
  }
  const built = mean(results.map(({ maxTile }) => (maxTile >= 4096 ? 100 : 0)));
  console.log(`\n3×4 at ${level}, ${games} games, with 4096 in ${built.toFixed(1)}%`);
  console.log(`  scored ${describe(results.map(({ score }) => score))}`);
  console.log(`  without luck ${describe(results.map(({ score, luck }) => score - luck))}`);
}

export const benchmark = new Command('3x4')
  .description('the mean score on 3×4 against perfect play, with the luck taken out')
  .option('--games <count>', 'from seed 1', number, 200)
  .addOption(new Option('--level <level>').choices(LEVELS).default('normal'))
  .action(run);
