import { createEngine, type Game } from '@kibitz/engine';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { leastTimes, printHeading, printRow } from './support/measure.ts';

async function run({ moves: total }: { moves: number }): Promise<void> {
  const engine = await createEngine();
  printHeading(`${total.toLocaleString('en')} moves`, 'fast analyses', 'review');
  for (const randomShare of [0, 0.01, 0.05]) {
    const games: Game[] = [];
    for (let left = total; left > 0; left -= games[games.length - 1].moveCount) {
      const isDone = ({ moveCount }: Game): boolean => moveCount === left;
      const start = engine.newGame({ goal: null, seed: games.length + 1 });
      games.push(await play(engine, start, { randomShare }, isDone));
    }
    const analyzeAll = async (): Promise<void> => {
      for (const game of games) {
        for (const { board } of game.turns()) await engine.analyze(board, { level: 'fast' });
      }
    };
    const reviewAll = async (): Promise<void> => {
      for (const game of games) await engine.review(game);
    };
    const [analyses, review] = await leastTimes([analyzeAll, reviewAll], 1, (job) => job());
    printRow(`${100 * randomShare}% at random`, analyses, review, 'ms');
  }
}

export const benchmark = new Command('review-cost')
  .description('a review against analysing each move once')
  .option('--moves <count>', 'for each share of random moves', number, 20_000)
  .action(run);
