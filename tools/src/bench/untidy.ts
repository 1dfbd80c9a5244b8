import { createEngine, type Game } from '@kibitz/engine';
import { Command } from 'commander';
import { play } from '../games.ts';
import { meanAndError } from '../statistics.ts';

async function run(): Promise<void> {
  const engine = await createEngine();
  const games = 40;
  const maxMoves = 3000;
  console.log(`\nPoints gained at fast in up to ${maxMoves} moves, from ${games} positions each`);
  for (const randomShare of [1, 0.3, 0.05]) {
    const gains = { learned: [] as number[], heuristic: [] as number[] };
    for (let seed = 1; seed <= games; seed++) {
      const start = engine.newGame({ goal: null, seed });
      const weak = await play(engine, start, { evaluator: 'heuristic', randomShare });
      // From 5 to 44 moves before the weak player lost.
      const { board } = weak.at(Math.max(weak.moveCount - 4 - seed, 0));
      for (const evaluator of ['learned', 'heuristic'] as const) {
        const isDone = ({ moveCount }: Game): boolean => moveCount === maxMoves;
        const rest = engine.newGame({ board, goal: null, seed });
        gains[evaluator].push((await play(engine, rest, { evaluator }, isDone)).score);
      }
    }
    const figures = `learned ${meanAndError(gains.learned)}, heuristic ${meanAndError(gains.heuristic)}`;
    console.log(`  games with ${100 * randomShare}% random moves: ${figures}`);
  }
}

export const benchmark = new Command('untidy')
  .description('play from positions that a weak player left')
  .action(run);
