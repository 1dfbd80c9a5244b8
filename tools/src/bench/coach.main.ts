// Whether accuracy measures skill, how far the chance can be trusted, and what a review costs.
import { createEngine, type Game } from '@kibitz/engine';
import { leastAsyncTimes, printHeading, printRow } from '../measure.ts';
import { runSections } from '../sections.ts';
import { mean, meanAndError } from '../statistics.ts';
import { play } from './games.ts';

const engine = await createEngine();

function newGame(size: number, seed: number): Game {
  return engine.newGame({ size, goal: null, seed });
}

async function accuracy(): Promise<void> {
  const games = 8;
  const maxMoves = 4000;
  console.log(`\nAccuracy by the share of random moves: ${games} games of up to ${maxMoves} moves`);
  for (const size of [3, 4, 5]) {
    const cells: string[] = [];
    for (const randomShare of [0, 0.05, 0.2, 1]) {
      const accuracies: number[] = [];
      for (let seed = 1; seed <= games; seed++) {
        const isDone = ({ moveCount }: Game): boolean => moveCount === maxMoves;
        const game = await play(engine, newGame(size, seed), { randomShare }, isDone);
        accuracies.push((await engine.review(game)).accuracy);
      }
      cells.push(`${100 * randomShare}%: ${meanAndError(accuracies, 1)}`);
    }
    console.log(`  ${size}×${size}  ${cells.join('   ')}`);
  }
}

async function calibration(): Promise<void> {
  const edges = [0, 0.5, 0.7, 0.9, 0.97];
  console.log('\nThe chance shown, and the share of those positions that `fast` lived through');
  for (const [size, games, stretch] of [
    [3, 100, 50],
    [4, 12, 1000],
  ]) {
    const bands = edges.map(() => ({ shown: [] as number[], lived: [] as number[] }));
    for (let seed = 1; seed <= games; seed++) {
      const game = await play(engine, newGame(size, seed), {});
      const { moves } = await engine.review(game, { level: 'fast' });
      for (const [index, { chance }] of moves.entries()) {
        const band = bands[edges.findLastIndex((edge) => chance >= edge)];
        band.shown.push(chance);
        band.lived.push(moves.length - index > stretch ? 1 : 0);
      }
    }
    const percent = (values: number[]): string => `${(100 * mean(values)).toFixed(1)}%`;
    const cells = bands
      .filter(({ shown }) => shown.length > 0)
      .map(({ shown, lived }) => `${percent(shown)} → ${percent(lived)}`);
    console.log(`  ${size}×${size}, ${games} games, ${stretch} moves on: ${cells.join('   ')}`);
  }
}

async function cost(): Promise<void> {
  const total = 20_000;
  printHeading('20,000 moves', 'fast analyses', 'review');
  for (const randomShare of [0, 0.01, 0.05]) {
    const games: Game[] = [];
    for (let left = total; left > 0; left -= games[games.length - 1].moveCount) {
      const isDone = ({ moveCount }: Game): boolean => moveCount === left;
      games.push(await play(engine, newGame(4, games.length + 1), { randomShare }, isDone));
    }
    const analyzeAll = async (): Promise<void> => {
      for (const game of games) {
        for (const { board } of game.turns()) await engine.analyze(board, { level: 'fast' });
      }
    };
    const reviewAll = async (): Promise<void> => {
      for (const game of games) await engine.review(game);
    };
    const [analyses, review] = await leastAsyncTimes([analyzeAll, reviewAll], 1);
    printRow(`${100 * randomShare}% at random`, analyses, review, 'ms');
  }
}

await runSections({ accuracy, calibration, cost });
