// The WASM backend beside the TypeScript one, on boards spread over games that the AI played.
import {
  type AnalyzeOptions,
  type Board,
  createEngine,
  DIRECTIONS,
  type Engine,
} from '@kibitz/engine';
import { Command } from 'commander';
import { play, spreadOver } from '../games.ts';
import { leastTimes, printHeading, printRow } from './support/measure.ts';

const BOARDS = 300;
const MAX_MOVES = 20_000;
const RUNS = 3;
const SMALL_SIZES = [
  [2, 4],
  [3, 3],
  [3, 4],
];
const SMALL_GAMES = 5;

type BoardsBySize = ReadonlyMap<number, Board[]>;

async function analyzeAll(engine: Engine, boards: Board[], options: AnalyzeOptions): Promise<void> {
  for (const board of boards) await engine.analyze(board, options);
}

async function slides(engines: Engine[], boardsBySize: BoardsBySize): Promise<void> {
  printHeading('slide', 'wasm', 'ts');
  const calls = 100 * BOARDS;
  for (const [size, boards] of boardsBySize) {
    const times = await leastTimes(engines, RUNS, (engine) => {
      for (let call = 0; call < calls; call++) {
        engine.slide(boards[(call >> 2) % BOARDS], DIRECTIONS[call % 4]);
      }
    });
    const [first, second] = times.map((time) => (1000 * time) / calls);
    printRow(`${size}×${size}`, first, second, 'µs');
  }
}

async function search(engines: Engine[], boardsBySize: BoardsBySize): Promise<void> {
  printHeading('analyze, normal', 'wasm', 'ts');
  const wasmTimes = new Map<string, number>();
  for (const [size, boards] of boardsBySize) {
    for (const evaluator of ['learned', 'heuristic'] as const) {
      if (evaluator === 'learned' && size > 5) continue;
      const [first, second] = await leastTimes(engines, RUNS, (engine) =>
        analyzeAll(engine, boards, { evaluator }),
      );
      const name = `${size}×${size} ${evaluator}`;
      wasmTimes.set(name, first / BOARDS);
      printRow(name, first / BOARDS, second / BOARDS, 'ms');
    }
  }
  printHeading('by size, wasm', '4×4', '12×12');
  const [learned, heuristic, ...others] = wasmTimes.values();
  printRow('learned', learned, others[others.length - 1], 'ms');
  printRow('heuristic', heuristic, others[others.length - 1], 'ms');
}

async function smallBoards(wasm: Engine, boards: Board[]): Promise<void> {
  printHeading('analyze, normal, wasm', '4×4', 'a small board');
  for (const [rows, cols] of SMALL_SIZES) {
    const small: Board[] = [];
    for (let seed = 1; seed <= SMALL_GAMES; seed++) {
      const game = await play(wasm, wasm.newGame({ size: { rows, cols }, goal: null, seed }), {});
      small.push(...spreadOver(game, BOARDS / SMALL_GAMES));
    }
    const [first, second] = await leastTimes([boards, small], RUNS, (some) =>
      analyzeAll(wasm, some, {}),
    );
    printRow(`${rows}×${cols}`, first / BOARDS, second / BOARDS, 'ms');
  }
}

async function evil(wasm: Engine, boardsBySize: BoardsBySize): Promise<void> {
  printHeading('an evil tile', 'fast decision', 'evil move');
  for (const [size, boards] of boardsBySize) {
    const games = boards.map((board) => wasm.newGame({ board, goal: null, spawner: 'evil' }));
    const moves = boards.map((board) => wasm.legalMoves(board)[0]);
    const [decision, tile] = await leastTimes(
      [
        () => analyzeAll(wasm, boards, { level: 'fast' }),
        async () => games.map((game, index) => game.move(moves[index])),
      ],
      RUNS,
      (job) => job(),
    );
    printRow(`${size}×${size}`, (1000 * decision) / BOARDS, (1000 * tile) / BOARDS, 'µs');
  }
}

async function run(): Promise<void> {
  const engines = await Promise.all(
    (['wasm', 'ts'] as const).map((backend) => createEngine({ backend })),
  );
  const [wasm] = engines;
  const boardsBySize = new Map<number, Board[]>();
  for (const size of [4, 5, 8, 12]) {
    const start = wasm.newGame({ size, goal: null, seed: 1 });
    const game = await play(wasm, start, {}, ({ moveCount }) => moveCount === MAX_MOVES);
    boardsBySize.set(size, spreadOver(game, BOARDS));
  }
  await slides(engines, boardsBySize);
  await search(engines, boardsBySize);
  await smallBoards(wasm, boardsBySize.get(4) ?? []);
  await evil(wasm, boardsBySize);
}

export const benchmark = new Command('speed')
  .description('slides, searches and evil tiles, in WASM beside TypeScript')
  .action(run);
