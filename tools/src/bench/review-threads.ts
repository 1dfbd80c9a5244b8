import assert from 'node:assert/strict';
import { createEngine, type Game, writeGame } from '@kibitz/engine';
import { Command } from 'commander';
import { median } from 'simple-statistics';
import { KIBITZ, runNode } from './support/kibitz.ts';

const MAX_REVIEWED_MOVES = 20_000;
const START_UP_MOVES = 128;

/** The longest of a few 4×4 games by the AI, as a strong player's would be. */
async function longGame(): Promise<Game> {
  const engine = await createEngine();
  let longest = engine.newGame();
  for (let seed = 1; seed <= 5 && longest.moveCount < MAX_REVIEWED_MOVES; seed++) {
    let game = engine.newGame({ seed, goal: null });
    while (game.moveCount < MAX_REVIEWED_MOVES) {
      const { best } = await engine.analyze(game.board, { level: 'fast' });
      if (!best) break;
      game = game.move(best);
    }
    if (game.moveCount > longest.moveCount) longest = game;
  }
  return longest;
}

/** Short games, so that neither thread is left with one long game. About as many moves in all. */
function selfplaySpeedUp(): number {
  const [one, two] = [1, 2].map((count) => {
    const flags = ['selfplay', '--games=40', '--until=1024', '--level=fast', `--threads=${count}`];
    const runs = [1, 2, 3].map(() => runNode([KIBITZ, ...flags]));
    assert(runs.every(({ status }) => status === 0));
    return median(runs.map(({ ms }) => ms));
  });
  return one / two;
}

async function run(): Promise<void> {
  const game = await longGame();
  // A game just long enough to give each thread a share shows the cost of starting.
  const opening = (await createEngine()).readGame(writeGame(game.at(START_UP_MOVES), 'verse'));
  const outputs = new Set<string>();
  const [one, two] = [1, 2].map((count) => {
    const [whole, startUp] = [game, opening].map((reviewed) => {
      const flags = ['review', '-', '--json', `--threads=${count}`];
      const runs = [1, 2, 3].map(() => runNode([KIBITZ, ...flags], { input: writeGame(reviewed) }));
      assert(runs.every(({ status }) => status === 0));
      if (reviewed === game) outputs.add(runs[0].stdout);
      return median(runs.map(({ ms }) => ms));
    });
    return [whole, whole - startUp];
  });
  assert(outputs.size === 1, 'the reviews must be the same');
  console.log(`Reviewing ${game.moveCount} moves on one thread and on two, with the same result`);
  for (const [at, name] of ['with start-up', 'without'].entries()) {
    const times = `${one[at].toFixed(0)} ms and ${two[at].toFixed(0)} ms`;
    console.log(`  ${name}: ${times}, ${(one[at] / two[at]).toFixed(2)}× as fast`);
  }
  const ofSelfplay = selfplaySpeedUp();
  const share = ((100 * one[0]) / two[0] / ofSelfplay).toFixed(0);
  console.log(`  selfplay: ${ofSelfplay.toFixed(2)}× as fast, of which the review gets ${share}%`);
}

export const benchmark = new Command('review-threads')
  .description('a review on two threads against one')
  .action(run);
