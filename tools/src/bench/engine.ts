import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { type Board, createEngine, type Engine } from '@kibitz/engine';
import { Command } from 'commander';
import { median } from 'simple-statistics';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { KIBITZ, REPORT_USAGE, runNode, usageIn } from './support/kibitz.ts';
import { cpuTime, interleave, printHeading, printRow } from './support/measure.ts';

const ENGINE = [REPORT_USAGE, KIBITZ, 'engine', '--level=fast'];

/** Asks as the client in docs/bots.md does, and prints its own CPU time and then the moves. */
const PYTHON_CLIENT = `
import json, subprocess, sys, time
boards, moves = json.load(sys.stdin), []
engine = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
for board in boards:
    print(json.dumps({"op": "hint", "board": board}), file=engine.stdin, flush=True)
    moves.append(json.loads(engine.stdout.readline())["best"])
engine.communicate()
print(json.dumps([1000 * time.process_time(), moves]))`;

interface Run {
  readonly ms: number;
  readonly cpuMs: number;
  readonly moves: readonly unknown[];
}

async function boardsOfGames(engine: Engine, count: number): Promise<Board[]> {
  const boards: Board[] = [];
  for (let seed = 1; boards.length < count; seed++) {
    const start = engine.newGame({ seed, goal: null });
    const game = await play(
      engine,
      start,
      {},
      ({ moveCount }) => boards.length + moveCount >= count,
    );
    for (const { board } of game.turns()) boards.push(board);
  }
  return boards;
}

async function inLibrary(engine: Engine, boards: Board[]): Promise<Run> {
  const moves: unknown[] = [];
  const start = performance.now();
  const cpuMs = await cpuTime(async () => {
    for (const board of boards) moves.push((await engine.analyze(board, { level: 'fast' })).best);
  });
  return { ms: performance.now() - start, cpuMs, moves };
}

function piped(boards: Board[]): Run {
  const input = boards.map((board) => `${JSON.stringify(board)}\n`).join('');
  const { ms, stdout, stderr } = runNode(ENGINE, { input });
  const answers = stdout.trimEnd().split('\n');
  return { ms, cpuMs: usageIn(stderr).cpuMs, moves: answers.map((line) => JSON.parse(line).best) };
}

function fromPython(boards: Board[]): Run {
  const options = { input: JSON.stringify(boards), encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const start = performance.now();
  const run = spawnSync('python3', ['-c', PYTHON_CLIENT, process.execPath, ...ENGINE], options);
  const ms = performance.now() - start;
  assert.equal(run.status, 0, run.error?.message ?? run.stderr);
  const [ownCpuMs, moves] = JSON.parse(run.stdout);
  return { ms, cpuMs: ownCpuMs + usageIn(run.stderr).cpuMs, moves };
}

async function run(flags: { boards: number; runs: number }): Promise<void> {
  const engine = await createEngine();
  const boards = await boardsOfGames(engine, flags.boards);
  const ways = [(all: Board[]): Promise<Run> => inLibrary(engine, all), piped, fromPython];
  const [library, ...others] = await interleave(ways, flags.runs, (way) => way(boards));
  for (const { moves } of others.flat()) assert.deepEqual(moves, library[0].moves);

  console.log(`${boards.length} boards at fast, the median of ${flags.runs} interleaved runs`);
  for (const [title, key] of [
    ['on the clock', 'ms'],
    ['CPU time', 'cpuMs'],
  ] as const) {
    const seconds = (runs: Run[]): number => median(runs.map((one) => one[key])) / 1000;
    printHeading(title, 'library', 'engine');
    printRow('piped', seconds(library), seconds(others[0]), 's');
    printRow('from Python', seconds(library), seconds(others[1]), 's');
  }
}

export const benchmark = new Command('engine')
  .description('`kibitz engine`, piped and asked from Python, against the library')
  .option('--boards <count>', 'how many boards', number, 20_000)
  .option('--runs <count>', 'how many runs of each', number, 5)
  .action(run);
