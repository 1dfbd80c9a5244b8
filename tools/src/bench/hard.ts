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
import { Command, Option } from 'commander';
import { mean, sum } from 'simple-statistics';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { meanAndError } from '../statistics.ts';
import { cpuTime } from './support/measure.ts';

const HARD_POSITIONS = new URL('../../data/hard-positions.txt', import.meta.url);

interface Flags {
  readonly board?: string;
  readonly tries: number;
  readonly levels: Level[];
}

async function chanceOf(engine: Engine, board: Board): Promise<number> {
  return (await engine.analyze(board, { level: 'fast', maxNodes: 1 })).moves[0]?.chance ?? 0;
}

/** How much better than its due the last new tile was, by the search's first look. */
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

async function luckOf(engine: Engine, game: Game): Promise<number> {
  let luck = 0;
  for (let move = 1; move <= game.moveCount; move++) {
    luck += await luckOfLastTile(engine, game.at(move));
  }
  return luck;
}

async function run({ board, tries, levels }: Flags): Promise<void> {
  const engine = await createEngine();
  const codes = board ? [board] : readFileSync(HARD_POSITIONS, 'utf8').trim().split('\n');
  const starts = Array.from({ length: tries }, (_, at) =>
    engine.newGame({ board: readBoard(codes[at % codes.length]), goal: null, seed: at + 1 }),
  );
  console.log(`\nBuilding the next big tile, in ${tries} tries`);
  let below: number[] | undefined;
  for (const level of levels) {
    const ends: Game[] = [];
    const time = await cpuTime(async () => {
      for (const start of starts) {
        ends.push(await play(engine, start, { level }, ({ maxTile }) => maxTile > start.maxTile));
      }
    });
    const built = ends.map(({ maxTile }, at) => Number(maxTile > starts[at].maxTile));
    // Luck averages 0, so taking it off keeps the mean and removes much of the noise.
    const fair: number[] = [];
    for (const [at, end] of ends.entries()) {
      fair.push(100 * (built[at] - (await luckOf(engine, end))));
    }
    const gains = below?.map((lower, at) => fair[at] - lower);
    console.log(
      `  ${level}: built ${sum(built)}; without luck ${meanAndError(fair, 1)}%` +
        (gains ? `, ${meanAndError(gains, 1)} points above the level below` : '') +
        `; ${(time / sum(ends.map((end) => end.moveCount))).toFixed(2)} ms a move`,
    );
    below = fair;
  }
}

export const benchmark = new Command('hard')
  .description('building the next big tile from hard positions, with the luck taken out')
  .option('--board <code>', 'start every try from this 4×4 board')
  .option('--tries <n>', 'at each level', number, 100)
  .addOption(new Option('--levels <levels...>').choices(LEVELS).default(LEVELS))
  .action(run);
