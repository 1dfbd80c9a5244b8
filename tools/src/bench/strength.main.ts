// What whole games by `kibitz selfplay` cannot show: play from hard positions and from untidy ones.
import { readFileSync } from 'node:fs';
import { type Board, createEngine, type Game, LEVELS, type Level, readBoard } from '@kibitz/engine';
import { runSections } from '../sections.ts';
import { mean, meanAndError } from '../statistics.ts';
import { play } from './games.ts';

const HARD_POSITIONS = new URL('../../data/hard-positions.txt', import.meta.url);

const engine = await createEngine();

function open(board: Board, seed: number): Game {
  return engine.newGame({ board, goal: null, seed });
}

async function chanceOf(board: Board): Promise<number> {
  return (await engine.analyze(board, { level: 'fast' })).moves[0]?.chance ?? 0;
}

/** How much better than its due the last new tile was, by the estimate of `fast`. */
async function luckOfLastTile(game: Game): Promise<number> {
  const [{ tile }] = game.turns(game.moveCount - 1);
  const cells = game.board.flat().with(tile.index, 0);
  const { fourRate } = game.settings;
  const due: number[] = [];
  for (const [index, value] of cells.entries()) {
    if (value !== 0) continue;
    const withTile = (added: number): Promise<number> =>
      chanceOf([0, 4, 8, 12].map((start) => cells.with(index, added).slice(start, start + 4)));
    due.push((1 - fourRate) * (await withTile(2)) + fourRate * (await withTile(4)));
  }
  return (await chanceOf(game.board)) - mean(due);
}

/** Luck averages 0, so taking it off keeps the mean and removes much of the noise. */
async function attempt(start: Game, level: Level): Promise<{ built: number; luck: number }> {
  const hasBuilt = ({ maxTile }: Game): boolean => maxTile > start.maxTile;
  const end = await play(engine, start, { level }, hasBuilt);
  let luck = 0;
  for (let move = 1; move <= end.moveCount; move++) luck += await luckOfLastTile(end.at(move));
  return { built: hasBuilt(end) ? 1 : 0, luck };
}

async function hard(): Promise<void> {
  const starts = readFileSync(HARD_POSITIONS, 'utf8')
    .trim()
    .split('\n')
    .map((code, index) => open(readBoard(code), index + 1));
  console.log(`\nBuilding the next big tile from ${starts.length} positions`);
  let below: number[] | undefined;
  for (const level of LEVELS) {
    const attempts = [];
    for (const start of starts) attempts.push(await attempt(start, level));
    const built = attempts.filter((one) => one.built).length;
    const fair = attempts.map((one) => 100 * (one.built - one.luck));
    const gains = below?.map((lower, index) => fair[index] - lower);
    const gain = gains ? `, ${meanAndError(gains, 1)} points above the level below` : '';
    console.log(`  ${level}: built ${built}; without luck ${meanAndError(fair, 1)}%${gain}`);
    below = fair;
  }
}

async function untidy(): Promise<void> {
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
        gains[evaluator].push((await play(engine, open(board, seed), { evaluator }, isDone)).score);
      }
    }
    const figures = `learned ${meanAndError(gains.learned)}, heuristic ${meanAndError(gains.heuristic)}`;
    console.log(`  games with ${100 * randomShare}% random moves: ${figures}`);
  }
}

await runSections({ hard, untidy });
