// The WASM backend beside the TypeScript one, on boards spread over games that the AI played.
import { execFileSync } from 'node:child_process';
import {
  type AnalyzeOptions,
  type Board,
  createEngine,
  DIRECTIONS,
  type Engine,
} from '@kibitz/engine';
import { leastAsyncTimes, leastTimes, printHeading, printRow } from '../measure.ts';
import { runSections } from '../sections.ts';
import { play, spreadOver } from './games.ts';

const BOARDS = 300;
const MAX_MOVES = 20_000;
const RUNS = 3;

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

async function analyzeAll(engine: Engine, boards: Board[], options: AnalyzeOptions): Promise<void> {
  for (const board of boards) await engine.analyze(board, options);
}

function slides(): void {
  printHeading('slide', 'wasm', 'ts');
  const calls = 100 * BOARDS;
  for (const [size, boards] of boardsBySize) {
    const [first, second] = leastTimes(engines, RUNS, (engine) => {
      for (let call = 0; call < calls; call++) {
        engine.slide(boards[(call >> 2) % BOARDS], DIRECTIONS[call % 4]);
      }
    }).map((time) => (1000 * time) / calls);
    printRow(`${size}×${size}`, first, second, 'µs');
  }
}

async function search(): Promise<void> {
  printHeading('analyze, normal', 'wasm', 'ts');
  const wasmTimes = new Map<string, number>();
  for (const [size, boards] of boardsBySize) {
    for (const evaluator of ['learned', 'heuristic'] as const) {
      if (evaluator === 'learned' && size !== 4) continue;
      const [first, second] = await leastAsyncTimes(
        engines.map((engine) => () => analyzeAll(engine, boards, { evaluator })),
        RUNS,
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

async function evil(): Promise<void> {
  printHeading('an evil tile', 'fast decision', 'evil move');
  for (const [size, boards] of boardsBySize) {
    const games = boards.map((board) => wasm.newGame({ board, goal: null, spawner: 'evil' }));
    const moves = boards.map((board) => wasm.legalMoves(board)[0]);
    const [decision, tile] = await leastAsyncTimes(
      [
        () => analyzeAll(wasm, boards, { level: 'fast' }),
        async () => games.map((game, index) => game.move(moves[index])),
      ],
      RUNS,
    );
    printRow(`${size}×${size}`, (1000 * decision) / BOARDS, (1000 * tile) / BOARDS, 'µs');
  }
}

function loading(): void {
  const firstAnalysis = `
    const { createEngine } = await import('${import.meta.resolve('@kibitz/engine')}');
    await (await createEngine()).analyze([[2, 2, 0, 0], ...Array(3).fill([0, 0, 0, 0])]);`;
  const runs = Array.from({ length: 7 }, () =>
    ['', firstAnalysis].map((program) => {
      const start = performance.now();
      const resident = execFileSync(process.execPath, [
        '--input-type=module',
        `--eval=${program};console.log(process.memoryUsage.rss())`,
      ]);
      return { ms: performance.now() - start, megabytes: Number(resident) / 1e6 };
    }),
  );
  printHeading('a new process', 'bare Node', 'with weights');
  const least = (column: number, key: 'ms' | 'megabytes'): number =>
    Math.min(...runs.map((run) => run[column][key]));
  printRow('time', least(0, 'ms'), least(1, 'ms'), 'ms');
  printRow('resident memory', least(0, 'megabytes'), least(1, 'megabytes'), 'MB');
}

await runSections({ slides, search, evil, loading });
