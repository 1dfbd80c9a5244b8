import { readFile } from 'node:fs/promises';
import { createEngine, type Engine, isMarkedDown, LEVELS, type Level } from '@kibitz/engine';
import { FORMATIONS, tableName } from '@kibitz/engine/internal';
import { Command, Option } from 'commander';
import { dataPath } from '../data-files.ts';
import { number } from '../flags.ts';
import { bestOf, type ExactPosition, givenAway, readPositions } from '../solve/positions.ts';
import { againstLevelBelow } from '../statistics.ts';
import { cpuTime } from './support/measure.ts';

const POSITIONS = new URL('../../data/block-positions.jsonl', import.meta.url);
/** The gap between the best two moves of a close call. Any level gets a wider one nearly always. */
const CLOSE_GAP = [0.001, 0.01];

interface Flags {
  readonly file?: string;
  readonly count: number;
  readonly levels: Level[];
  readonly tables: boolean;
  readonly close?: boolean;
}

async function readAllButTables(name: string): Promise<Uint8Array> {
  if (FORMATIONS.some((formation) => name.startsWith(tableName(formation))))
    throw new Error('it is withheld');
  return readFile(dataPath(name));
}

async function markedDown(engine: Engine, positions: readonly ExactPosition[]): Promise<number> {
  let count = 0;
  for (const { board, values } of positions) {
    const { grade } = await engine.gradeMove(board, bestOf(values) ?? 'up');
    if (isMarkedDown(grade)) count++;
  }
  return count;
}

function isClose({ values }: ExactPosition): boolean {
  const [best, second] = Object.values(values).sort((a, b) => b - a);
  return best - second >= CLOSE_GAP[0] && best - second <= CLOSE_GAP[1];
}

const misses = (losses: number[]): number[] => losses.map((loss) => (loss > 0 ? 100 : 0));

async function run({ file, count, levels, tables, close }: Flags): Promise<void> {
  const engine = await createEngine(tables ? {} : { data: readAllButTables });
  const all = readPositions(file ?? POSITIONS).filter((position) => !close || isClose(position));
  const positions = all.filter((_, at) => (at * count) % all.length < count);
  const marked = await markedDown(engine, positions);
  console.log(`\n${positions.length} positions: ${marked} best moves are marked down`);

  let below: number[] | undefined;
  for (const level of levels) {
    const losses: number[] = [];
    let exact = 0;
    const time = await cpuTime(async () => {
      for (const { board, values } of positions) {
        const analysis = await engine.analyze(board, { level });
        // The solver has no value for a move that breaks the formation, so the advice within it counts.
        const advice = analysis.moves.find(({ direction }) => direction in values);
        losses.push(100 * givenAway(values, advice?.direction ?? 'up'));
        if (analysis.exact) exact++;
      }
    });
    console.log(`  ${level}: ${exact} exact; ${(time / positions.length).toFixed(2)} ms`);
    console.log(`    points given away a move: ${againstLevelBelow(losses, below, 4)}`);
    console.log(
      `    best moves missed, in %: ${againstLevelBelow(misses(losses), below && misses(below), 1)}`,
    );
    below = losses;
  }
}

export const benchmark = new Command('block')
  .description('advice and verdicts in the block or the snake, against exact values')
  .option('--file <path>', 'other positions, from `npm run solve -- sample`')
  .option('--count <n>', 'the most positions to use', number, 10_000)
  .addOption(new Option('--levels <levels...>').choices(LEVELS).default(['fast', 'normal']))
  .option('--no-tables', 'withhold the tables, to measure the search')
  .option('--close', 'take only close calls, which tell levels apart soonest')
  .action(run);
