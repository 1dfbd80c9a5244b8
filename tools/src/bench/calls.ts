import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { type Board, createEngine, DIRECTIONS, type Direction, type Engine } from '@kibitz/engine';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { leastTimes, printHeading, printRow } from './support/measure.ts';

const MOVES_A_GAME = 100;

interface Sample {
  readonly board: Board;
  readonly direction: Direction;
}

/** Each makes one call for each sample, and gives the last result, so that none is optimised away. */
const CALLS: Record<string, (engine: Engine, samples: Sample[], size: number) => unknown> = {
  slide: (engine, samples) =>
    samples.reduce<unknown>((_, { board, direction }) => engine.slide(board, direction), 0),
  legalMoves: (engine, samples) =>
    samples.reduce<unknown>((_, { board }) => engine.legalMoves(board), 0),
  outcomes: (engine, samples) =>
    samples.reduce<unknown>((_, { board }) => engine.outcomes(board), 0),
  'game.move': (engine, samples, size) =>
    samples.reduce(
      (game, { direction }, at) =>
        (at % MOVES_A_GAME ? game : engine.newGame({ size, seed: at })).move(direction),
      engine.newGame({ size }),
    ),
};

function samplesOfRandomPlay(engine: Engine, size: number, count: number): Sample[] {
  let game = engine.newGame({ size });
  return Array.from({ length: count }, (_, at) => {
    if (at % MOVES_A_GAME === 0) game = engine.newGame({ size, seed: at });
    const sample = {
      board: game.board.map((row) => [...row]),
      direction: DIRECTIONS[Math.floor(4 * Math.random())],
    };
    game = game.move(sample.direction);
    return sample;
  });
}

async function run(flags: { against?: string; size: number; runs: number }): Promise<void> {
  const { against, size, runs } = flags;
  // Now and then V8 takes short-lived boards for lasting ones, which slows both engines for good.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const engine = await createEngine();
  const other: Engine = against
    ? await (await import(pathToFileURL(against).href)).createEngine()
    : await createEngine({ backend: 'ts' });
  const samples = samplesOfRandomPlay(engine, size, 20_000);
  console.log(`Boards of random play on ${size}×${size}, by the least CPU time of ${runs} runs`);
  printHeading('a call', 'wasm', against ? 'the other' : 'ts');
  for (const [name, call] of Object.entries(CALLS)) {
    const times = await leastTimes([engine, other], runs, (either) => call(either, samples, size));
    const [ours, theirs] = times.map((ms) => (1e6 * ms) / samples.length);
    printRow(name, ours, theirs, 'ns');
  }
}

export const benchmark = new Command('calls')
  .description('the calls for one board, against the other backend or another build')
  .option('--against <file>', "another build's dist/index.js")
  .option('--size <side>', "the board's side", number, 4)
  .option('--runs <count>', 'how many runs of each', number, 40)
  .action(run);
