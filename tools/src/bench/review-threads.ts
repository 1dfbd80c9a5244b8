import assert from 'node:assert/strict';
import { createEngine, type Game, writeGame } from '@kibitz/engine';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { meanAndError } from '../statistics.ts';
import { KIBITZ, runNode } from './support/kibitz.ts';
import { interleave } from './support/measure.ts';

const MAX_REVIEWED_MOVES = 20_000;

const isLongEnough = ({ moveCount }: Game): boolean => moveCount >= MAX_REVIEWED_MOVES;

/** The longest of a few 4×4 games by the AI, as a strong player's would be. */
async function longGame(): Promise<Game> {
  const engine = await createEngine();
  let longest = engine.newGame();
  for (let seed = 1; seed <= 5 && !isLongEnough(longest); seed++) {
    const game = await play(engine, engine.newGame({ seed, goal: null }), {}, isLongEnough);
    if (game.moveCount > longest.moveCount) longest = game;
  }
  return longest;
}

/** Short games, so that neither thread is left with one long game. About as many moves in all. */
const SELFPLAY = ['selfplay', '--games=40', '--until=1024', '--level=fast'];
const REVIEW = ['review', '-', '--json'];

async function run({ runs }: { runs: number }): Promise<void> {
  const game = await longGame();
  const input = writeGame(game);
  const reviews = new Set<string>();
  const subjects = [REVIEW, SELFPLAY].flatMap((command) =>
    [1, 2].map((threads) => ({ command, threads })),
  );
  const times = await interleave(subjects, runs, ({ command, threads }) => {
    const isReview = command === REVIEW;
    const args = [KIBITZ, ...command, `--threads=${threads}`];
    const { status, stdout, ms } = runNode(args, isReview ? { input } : {});
    assert(status === 0);
    if (isReview) reviews.add(stdout);
    return ms;
  });
  assert(reviews.size === 1, 'the reviews must be the same');

  const [review, selfplay] = [0, 2].map((at) =>
    times[at].map((ms, run) => ms / times[at + 1][run]),
  );
  const shares = review.map((speedUp, run) => (100 * speedUp) / selfplay[run]);
  console.log(`Two threads against one, in ${runs} runs`);
  console.log(`  a review of ${game.moveCount} moves: ${meanAndError(review, 2)}× as fast`);
  console.log(`  selfplay: ${meanAndError(selfplay, 2)}× as fast`);
  console.log(`  the review gets ${meanAndError(shares, 0)}% of selfplay's speed-up`);
}

export const benchmark = new Command('review-threads')
  .description('a review on two threads against one')
  .option('--runs <n>', 'of each command, in turns', number, 9)
  .action(run);
