import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { type Learner, newLearner } from './support/bitboard-learner.ts';
import { runNode } from './support/kibitz.ts';
import { interleave, printHeading, printRow } from './support/measure.ts';

const EXAMPLE = fileURLToPath(
  new URL('examples/td-learning.js', import.meta.resolve('@kibitz/engine/package.json')),
);
/** The example reports after so many millions of moves. */
const MILLIONS = 10;

interface Figures {
  readonly millionsASecond: number;
  readonly meanScore: number;
}

function onBitboard({ forget, learnFromGame }: Learner): Figures {
  forget();
  const start = process.cpuUsage();
  let [games, moves, points] = [0, 0, 0];
  for (; moves < MILLIONS * 1e6; games++) {
    const game = learnFromGame();
    moves += game.moves;
    points += game.score;
  }
  return { millionsASecond: moves / process.cpuUsage(start).user, meanScore: points / games };
}

function inExample(): Figures {
  const { stdout } = runNode([EXAMPLE, String(MILLIONS)]);
  const [, rate, score] = /([\d.]+)M moves a second.*mean score (\d+)/.exec(stdout) ?? [];
  return { millionsASecond: Number(rate), meanScore: Number(score) };
}

async function run({ runs }: { runs: number }): Promise<void> {
  const learner = newLearner();
  const figures = await interleave([() => onBitboard(learner), inExample], runs, (learn) =>
    learn(),
  );
  const [bitboard, example] = figures.map((all) =>
    Math.max(...all.map((one) => one.millionsASecond)),
  );
  console.log(`The first ${MILLIONS} million moves, by the least CPU time of ${runs} runs`);
  printHeading('', 'bitboard', 'example');
  printRow('moves a second', bitboard, example, 'M');
  printRow('mean score', figures[0][0].meanScore, figures[1][0].meanScore, '');
}

export const benchmark = new Command('learner')
  .description('the TD example against the same learner on a bitboard')
  .option('--runs <count>', 'how many runs of each', number, 5)
  .action(run);
