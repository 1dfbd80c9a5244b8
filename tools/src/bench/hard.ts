import { readFileSync } from 'node:fs';
import {
  type Board,
  createEngine,
  type Engine,
  type Game,
  LEVELS,
  type Level,
  readBoard,
} from '@kibitz/engine';
import { Command } from 'commander';
import { mean } from 'simple-statistics';
import { play } from '../games.ts';
import { meanAndError } from '../statistics.ts';

const HARD_POSITIONS = new URL('../../data/hard-positions.txt', import.meta.url);

async function chanceOf(engine: Engine, board: Board): Promise<number> {
  return (await engine.analyze(board, { level: 'fast' })).moves[0]?.chance ?? 0;
}

/** How much better than its due the last new tile was, by the estimate of `fast`. */
async function luckOfLastTile(engine: Engine, game: Game): Promise<number> {
  const [{ tile }] = game.turns(game.moveCount - 1);
  const cells = game.board.flat().with(tile.index, 0);
  const { fourRate } = game.settings;
  const due: number[] = [];
  for (const [index, value] of cells.entries()) {
    if (value !== 0) continue;
    const withTile = (added: number): Promise<number> =>
      chanceOf(
        engine,
        [0, 4, 8, 12].map((start) => cells.with(index, added).slice(start, start + 4)),
      );
    due.push((1 - fourRate) * (await withTile(2)) + fourRate * (await withTile(4)));
  }
  return (await chanceOf(engine, game.board)) - mean(due);
}

/** Luck averages 0, so taking it off keeps the mean and removes much of the noise. */
async function attempt(
  engine: Engine,
  start: Game,
  level: Level,
): Promise<{ built: number; luck: number }> {
  const hasBuilt = ({ maxTile }: Game): boolean => maxTile > start.maxTile;
  const end = await play(engine, start, { level }, hasBuilt);
  let luck = 0;
  for (let move = 1; move <= end.moveCount; move++)
    luck += await luckOfLastTile(engine, end.at(move));
  return { built: hasBuilt(end) ? 1 : 0, luck };
}

async function run(): Promise<void> {
  const engine = await createEngine();
  const starts = readFileSync(HARD_POSITIONS, 'utf8')
    .trim()
    .split('\n')
    .map((code, index) => engine.newGame({ board: readBoard(code), goal: null, seed: index + 1 }));
  console.log(`\nBuilding the next big tile from ${starts.length} positions`);
  let below: number[] | undefined;
  for (const level of LEVELS) {
    const attempts = [];
    for (const start of starts) attempts.push(await attempt(engine, start, level));
    const built = attempts.filter((one) => one.built).length;
    const fair = attempts.map((one) => 100 * (one.built - one.luck));
    const gains = below?.map((lower, index) => fair[index] - lower);
    const gain = gains ? `, ${meanAndError(gains, 1)} points above the level below` : '';
    console.log(`  ${level}: built ${built}; without luck ${meanAndError(fair, 1)}%${gain}`);
    below = fair;
  }
}

export const benchmark = new Command('hard')
  .description('building the next big tile from hard positions, at each level')
  .action(run);
