import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { readBoard } from '@kibitz/engine';
import {
  BOOKS,
  stageAfterTwin,
  stageOf,
  toGrid,
  twinOf,
  USUAL_ENDGAMES,
} from '@kibitz/engine/internal';
import { Command, InvalidArgumentError, Option } from 'commander';
import { CHECKPOINTS, dataPath } from '../data-files.ts';
import { number } from '../flags.ts';
import { FIRST_TUNING_SEED, seededRandom } from '../seeds.ts';
import { loadCheckpoint, saveCheckpoint } from '../train/checkpoint.ts';
import { loadNetwork } from '../train/network-file.ts';
import { writeBook } from './book.ts';
import { type Climb, layerOf } from './climb.ts';
import { type Ask, type Crew, startCrew } from './crew.ts';
import { learn, type Round } from './learn.ts';
import {
  bookClimb,
  COURSES,
  carelessClimb,
  climbOf,
  handicapRound,
  scoutingRound,
} from './plan.ts';
import { shipBook, shipNetwork } from './ship.ts';

const HANDICAP_SHARE = 0.03;
const ROUNDS_BETWEEN_CHECKPOINTS = 10;
/** By book: the boards to solve of each sum, and those to ship. */
const BOOK_SIZES: Readonly<Record<string, readonly [number, number]>> = {
  'book-512': [24_000, 380_000],
};
const PASSES = 3;
const LAYOUTS_SHOWN = 20;
/** A rarer layout has only its luckiest boards. */
const LEAST_FLOW = 0.002;
/** Mutants have had so many moves to settle, or to be lost. */
const LAYERS_TO_SETTLE = 12;

/** Works with the shipped network for 10% fours. Nothing that it learns meanwhile is kept. */
async function withShipped(threads: number, work: (crew: Crew) => Promise<unknown>): Promise<void> {
  const crew = await startCrew(USUAL_ENDGAMES.fourRate, threads, async (model) => {
    await loadNetwork(model, dataPath(USUAL_ENDGAMES.name));
    return 0;
  });
  await work(crew).finally(crew.stop);
}

function checkEndgame(stage: number): number {
  const twin = twinOf(stage);
  if (!twin) throw new InvalidArgumentError(`stage ${stage} has fewer than six large tiles`);
  return twin;
}

interface EndgamesFlags {
  readonly fourRate: keyof typeof COURSES;
  readonly rounds: number;
  readonly threads: number;
  readonly from?: string;
  readonly checkpoint?: string;
  readonly out: string;
}

async function fitNetwork(flags: EndgamesFlags): Promise<void> {
  const { network, megabytes, roundOf } = COURSES[flags.fourRate];
  const { rounds, from = dataPath(network.name) } = flags;
  const { checkpoint = join(CHECKPOINTS, basename(network.name, '.bin')) } = flags;
  let done = 0;
  const crew = await startCrew(network.fourRate, flags.threads, async (model) => {
    done = loadCheckpoint(checkpoint, model) ?? 0;
    if (done === 0) await loadNetwork(model, from);
    return done;
  });
  function* roundsUntil(end: number, next: () => Round): Generator<Round> {
    while (done < end) yield next();
  }
  function report(boards: number): void {
    console.log(`Round ${++done} of ${rounds}: ${boards.toLocaleString('en')} boards solved`);
    if (done % ROUNDS_BETWEEN_CHECKPOINTS === 0) saveCheckpoint(checkpoint, crew.model, done);
  }

  const random = seededRandom(FIRST_TUNING_SEED + done);
  const learning = Math.floor(rounds * (1 - HANDICAP_SHARE));
  try {
    await learn(
      crew,
      roundsUntil(learning, () => roundOf(done, done / learning, random)),
      report,
    );
    await learn(
      crew,
      roundsUntil(rounds, () => handicapRound(random)),
      report,
    );
    await shipNetwork(crew.model, network, megabytes, flags.out);
  } finally {
    await crew.stop();
  }
}

export const endgames = new Command('endgames')
  .description('solve endgames where play reaches them, and fit an endgame network')
  .addOption(new Option('--four-rate <share>').choices(Object.keys(COURSES)).default('0.1'))
  .option('--rounds <n>', 'how many, at about five seconds each', number, 600)
  .option('--threads <n>', 'the threads to use', number, availableParallelism())
  .option('--from <file>', 'the network to go on from, if not the shipped one')
  .option('--checkpoint <file>', 'where to keep the run, so that it can resume')
  .option('--out <folder>', "where to write the network, if not to the engine's data", dataPath(''))
  .action(fitNetwork);

export const books = new Command('books')
  .description('solve the books, with the shipped endgame network')
  .option('--out <folder>', "where to write them, if not to the engine's data", dataPath(''))
  .action(({ out }: { out: string }) =>
    withShipped(Math.min(availableParallelism(), BOOKS.length), async (crew) => {
      await crew.share(
        BOOKS.map((book) => async (ask: Ask) => {
          const [solved, shipped] = BOOK_SIZES[book.name];
          const entries = await ask('listEntries', bookClimb(book, solved), PASSES, book.larger);
          await shipBook(book, writeBook([entries], shipped), out);
        }),
      );
    }),
  );

async function printLayouts(crew: Crew, climb: Climb, layer: number): Promise<void> {
  const [layouts] = await crew.share([(ask: Ask) => ask('listLayouts', climb, PASSES, layer)]);
  const common = layouts.filter(({ flow }) => flow >= LEAST_FLOW);
  for (const { code, value } of common.sort((a, b) => b.value - a.value).slice(0, LAYOUTS_SHOWN)) {
    console.log(`${code}  ${(100 * value).toFixed(2)}%`);
  }
}

export const styles = new Command('styles')
  .description('search the end of a stage for good layouts, among every style and their mutants')
  .argument('<stage>', 'the sum of the large tiles, over 256', number)
  .option('--built <sum>', 'how much of the next 256 the starts have, in steps of 16', number, 192)
  .option('--boards <n>', 'the boards to solve of each sum', number, 20_000)
  .action((stage: number, { built, boards }: { built: number; boards: number }) => {
    const climb = {
      ...carelessClimb(stage, 1, boards),
      progress: [built],
      twin: checkEndgame(stage),
    };
    const isLast = stageAfterTwin(stage, climb.twin) === stage + 1;
    const searched = isLast ? climb : { ...climb, twin: undefined };
    return withShipped(1, (crew) => printLayouts(crew, searched, built / 2 + LAYERS_TO_SETTLE));
  });

export const value = new Command('value')
  .description('the chance to build and merge the twin, from an endgame board just after a move')
  .argument('<board>', 'its code')
  .option('--boards <n>', 'the boards to solve of each sum', number, 10_000)
  .option('--rounds <n>', 'how long the network first learns the ways on from it', number, 0)
  .action((code: string, { boards, rounds }: { boards: number; rounds: number }) => {
    const grid = toGrid(readBoard(code));
    const from = stageOf(grid);
    const twin = checkEndgame(from);
    const starts = [{ cells: grid.cells, flow: 1 }];
    const climb = {
      ...climbOf(from, stageAfterTwin(from, twin) - from, boards, []),
      styles: [],
      mutants: 0,
      starts,
      twin,
    };
    return withShipped(1, async (crew) => {
      await learn(crew, Array(rounds).fill(scoutingRound(from, starts)), () => {});
      await printLayouts(crew, climb, layerOf(climb, grid.cells));
    });
  });
