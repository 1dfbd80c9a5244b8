import { readFile } from 'node:fs/promises';
import { createEngine, type Engine, isMarkedDown, LEVELS, type Level } from '@kibitz/engine';
import { Command, Option } from 'commander';
import { dataPath } from '../data-files.ts';
import { number } from '../flags.ts';
import { bestOf, type ExactPosition, givenAway, readPositions } from '../solve/positions.ts';
import { meanAndError } from '../statistics.ts';
import { cpuTime } from './support/measure.ts';

const POSITIONS = new URL('../../data/block-positions.jsonl', import.meta.url);

interface Flags {
  readonly file?: string;
  readonly count: number;
  readonly levels: Level[];
  readonly tables: boolean;
}

async function readAllButTables(name: string): Promise<Uint8Array> {
  if (name.startsWith('block-')) throw new Error('it is withheld');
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

async function run({ file, count, levels, tables }: Flags): Promise<void> {
  const engine = await createEngine(tables ? {} : { data: readAllButTables });
  const all = readPositions(file ?? POSITIONS);
  const positions = all.filter((_, at) => (at * count) % all.length < count);
  const marked = await markedDown(engine, positions);
  console.log(`\n${positions.length} positions of the block: ${marked} best moves are marked down`);

  let below: number[] | undefined;
  for (const level of levels) {
    const losses: number[] = [];
    let exact = 0;
    const time = await cpuTime(async () => {
      for (const { board, values } of positions) {
        const analysis = await engine.analyze(board, { level });
        // The solver has no value for a move that breaks the block, so the advice within it counts.
        const advice = analysis.moves.find(({ direction }) => direction in values);
        losses.push(100 * givenAway(values, advice?.direction ?? 'up'));
        if (analysis.exact) exact++;
      }
    });
    const gains = below?.map((loss, at) => loss - losses[at]);
    console.log(
      `  ${level}: gives away ${meanAndError(losses, 4)} points a move` +
        (gains ? `, ${meanAndError(gains, 4)} less than the level below` : '') +
        `; ${exact} exact; ${(time / positions.length).toFixed(2)} ms`,
    );
    below = losses;
  }
}

export const benchmark = new Command('block')
  .description('advice and verdicts in the block, against exact values')
  .option('--file <path>', 'other positions, from `npm run solve -- sample`')
  .option('--count <n>', 'the most positions to use', number, 10_000)
  .addOption(new Option('--levels <levels...>').choices(LEVELS).default(['fast', 'normal']))
  .option('--no-tables', 'withhold the tables, to measure the search')
  .action(run);
