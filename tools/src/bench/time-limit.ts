// How soon `max` comes back under a time limit, on boards that would keep it thinking.
import assert from 'node:assert/strict';
import { type Board, createEngine, type Engine } from '@kibitz/engine';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { seededRandom } from '../seeds.ts';
import { cpuTime } from './support/measure.ts';

const SQUARES = Array.from({ length: 11 }, (_, at) => [at + 2, at + 2]);
const SIZES = [...SQUARES, [2, 4], [3, 4], [4, 5], [2, 12], [12, 5]];
const CANDIDATES = 30;
/** A board that `max` gives this many nodes is as hard as any. */
const ENOUGH_NODES = 100_000;

/** A snake of falling tiles, whose tail is a jumble of small ones with a few gaps. */
function crowdedBoard(rows: number, cols: number, random: () => number): Board {
  const tail = Math.min(rows * cols - 1, 5 + Math.floor(random() * 2 * cols));
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => {
      const fromEnd = rows * cols - 1 - y * cols - (y % 2 ? cols - 1 - x : x);
      if (fromEnd >= tail) return 2 ** (6 + ((fromEnd - tail) % 37));
      return random() < 0.25 ? 0 : 2 ** (1 + Math.floor(random() * 5));
    }),
  );
}

async function hardestBoards(
  engine: Engine,
  [rows, cols]: number[],
  count: number,
): Promise<Board[]> {
  const random = seededRandom(100 * rows + cols);
  const rated: { board: Board; nodes: number }[] = [];
  while (rated.length < CANDIDATES) {
    const board = crowdedBoard(rows, cols, random);
    const { best, nodes } = await engine.analyze(board, { level: 'max', maxNodes: ENOUGH_NODES });
    if (best) rated.push({ board, nodes });
  }
  return rated
    .sort((a, b) => b.nodes - a.nodes)
    .slice(0, count)
    .map(({ board }) => board);
}

/** The longest that any of the boards takes, by the clock and of the processor, over the limit. */
async function worstRatios(engine: Engine, boards: Board[], timeLimit: number): Promise<number[]> {
  // The limit does not count the loading of data.
  for (const board of boards) await engine.analyze(board, { maxNodes: 0 });
  const worst = { clock: 0, cpu: 0 };
  for (const board of boards) {
    const start = performance.now();
    const cpu = await cpuTime(async () => {
      const { best } = await engine.analyze(board, { level: 'max', timeLimit });
      assert(best && engine.legalMoves(board).includes(best), 'the move must be legal');
    });
    worst.clock = Math.max(worst.clock, performance.now() - start);
    worst.cpu = Math.max(worst.cpu, cpu);
  }
  return [worst.clock / timeLimit, worst.cpu / timeLimit];
}

async function run({ limit, boards }: { limit: number; boards: number }): Promise<void> {
  const wasm = await createEngine({ backend: 'wasm' });
  const ts = await createEngine({ backend: 'ts' });
  const row = (cells: string[]): void =>
    console.log(cells.map((cell) => cell.padStart(12)).join(''));
  console.log(`The slowest answer on ${boards} hard boards of each size, over ${limit} ms\n`);
  row(['size', 'wasm clock', 'wasm cpu', 'ts clock', 'ts cpu']);
  for (const size of SIZES) {
    const hardest = await hardestBoards(wasm, size, boards);
    const ratios = [
      ...(await worstRatios(wasm, hardest, limit)),
      ...(await worstRatios(ts, hardest, limit)),
    ];
    row([size.join('×'), ...ratios.map((ratio) => `${ratio.toFixed(2)}×`)]);
  }
}

export const benchmark = new Command('time-limit')
  .description('how soon max answers under a time limit, on hard boards of every size')
  .option('--limit <ms>', 'the time limit', number, 50)
  .option('--boards <count>', 'how many boards of each size', number, 4)
  .action(run);
