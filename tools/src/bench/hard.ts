import { readFileSync } from 'node:fs';
import { createEngine, type Game, LEVELS, type Level, readBoard } from '@kibitz/engine';
import { Command, Option } from 'commander';
import { sum } from 'simple-statistics';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { againstLevelBelow } from '../statistics.ts';
import { luckOf } from './support/luck.ts';
import { cpuTime } from './support/measure.ts';

const HARD_POSITIONS = new URL('../../data/hard-positions.txt', import.meta.url);

interface Flags {
  readonly board?: string;
  readonly tries: number;
  readonly levels: Level[];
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
    const fair: number[] = [];
    for (const [at, end] of ends.entries()) {
      fair.push(100 * (built[at] - (await luckOf(engine, end, 'chance'))));
    }
    console.log(
      `  ${level}: built ${sum(built)}; without luck, in %: ${againstLevelBelow(fair, below, 1)}` +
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
