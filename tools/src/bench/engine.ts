import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { type Board, createEngine, type Engine, writeBoardCode } from '@kibitz/engine';
import { Command } from 'commander';
import { median } from 'simple-statistics';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { KIBITZ, PYTHON, REPORT_USAGE, runNode, usageIn } from './support/kibitz.ts';
import { printHeading, printRow } from './support/measure.ts';

const ENGINE = [REPORT_USAGE, KIBITZ, 'engine', '--level=fast'];

const LIBRARY_PROGRAM = `
import { readFileSync } from 'node:fs';
import { createEngine } from '${import.meta.resolve('@kibitz/engine')}';
const [boards, moves, engine] = [JSON.parse(readFileSync(0)), [], await createEngine()];
for (const board of [boards[0], boards.at(-1)]) await engine.analyze(board, { level: 'fast' });
const [start, usage] = [performance.now(), process.cpuUsage()];
for (const board of boards) moves.push((await engine.analyze(board, { level: 'fast' })).best);
const { user, system } = process.cpuUsage(usage);
const loop = { ms: performance.now() - start, cpuMs: (user + system) / 1000 };
console.log(JSON.stringify({ moves, loop }));`;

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

interface Times {
  readonly ms: number;
  readonly cpuMs: number;
}

interface Run extends Times {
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

/** The whole program, and then its loop alone. */
function inLibrary(boards: Board[]): Run & { readonly loop: Times } {
  const args = [REPORT_USAGE, '--input-type=module', `--eval=${LIBRARY_PROGRAM}`];
  const { ms, stdout, stderr } = runNode(args, { input: JSON.stringify(boards) });
  return { ms, cpuMs: usageIn(stderr).cpuMs, ...JSON.parse(stdout) };
}

function piped(boards: Board[], write: (board: Board) => string): Run {
  const input = boards.map((board) => `${write(board)}\n`).join('');
  const { ms, stdout, stderr } = runNode(ENGINE, { input });
  const answers = stdout.trimEnd().split('\n');
  return { ms, cpuMs: usageIn(stderr).cpuMs, moves: answers.map((line) => JSON.parse(line).best) };
}

function fromPython(boards: Board[]): Run {
  const options = { input: JSON.stringify(boards), encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const start = performance.now();
  const run = spawnSync(PYTHON, ['-c', PYTHON_CLIENT, process.execPath, ...ENGINE], options);
  const ms = performance.now() - start;
  assert.equal(run.status, 0, run.error?.message ?? run.stderr);
  const [ownCpuMs, moves] = JSON.parse(run.stdout);
  return { ms, cpuMs: ownCpuMs + usageIn(run.stderr).cpuMs, moves };
}

async function run(flags: { boards: number; runs: number }): Promise<void> {
  const boards = await boardsOfGames(await createEngine(), flags.boards);
  const rounds = Array.from({ length: flags.runs }, () => ({
    library: inLibrary(boards),
    piped: piped(boards, JSON.stringify),
    'piped as codes': piped(boards, writeBoardCode),
    'from Python': fromPython(boards),
  }));
  for (const { moves } of rounds.flatMap(Object.values)) {
    assert.deepEqual(moves, rounds[0].library.moves);
  }

  console.log(`${boards.length} boards at fast, the median of ${flags.runs} interleaved runs`);
  for (const [title, key] of [
    ['on the clock', 'ms'],
    ['CPU time', 'cpuMs'],
  ] as const) {
    const seconds = (runs: Times[]): number => median(runs.map((one) => one[key])) / 1000;
    const whole = seconds(rounds.map(({ library }) => library));
    const loop = seconds(rounds.map(({ library }) => library.loop));
    printHeading(title, 'library', 'engine');
    for (const way of ['piped', 'piped as codes', 'from Python'] as const) {
      const taken = seconds(rounds.map((round) => round[way]));
      printRow(way, whole, taken, 's');
      printRow('  to its loop', loop, taken, 's');
    }
  }
}

export const benchmark = new Command('engine')
  .description('`kibitz engine`, piped and asked from Python, against the library')
  .option('--boards <count>', 'how many boards', number, 20_000)
  .option('--runs <count>', 'how many runs of each', number, 5)
  .action(run);
