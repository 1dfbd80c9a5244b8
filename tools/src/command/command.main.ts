// Benchmarks of the built `kibitz` command. Name some of them to run only those.
import assert from 'node:assert/strict';
import { type SpawnSyncOptions, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createEngine, type Game, writeGame } from '@kibitz/engine';
import { runSections } from '../sections.ts';

const KIBITZ = fileURLToPath(new URL('../../../apps/cli/dist/kibitz.js', import.meta.url));
const START_RUNS = 21;
const MAX_REVIEWED_MOVES = 20_000;
const START_UP_MOVES = 128;

function runNode(
  args: readonly string[],
  options: SpawnSyncOptions = {},
): { ms: number; status: number | null; stdout: string; stderr: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { ms: performance.now() - start, status, stdout: String(stdout), stderr: String(stderr) };
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

async function timeToPrompt(args: readonly string[], prompt: string): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, [KIBITZ, ...args]);
  let output = '';
  let elapsed = Number.NaN;
  child.stdout.on('data', (chunk) => {
    output += chunk;
    if (!output.includes(prompt) || child.stdin.writableEnded) return;
    elapsed = performance.now() - start;
    child.stdin.end();
  });
  await once(child, 'close');
  return elapsed;
}

async function start(): Promise<void> {
  const runs: number[][] = [];
  for (let run = 0; run < START_RUNS; run++) {
    runs.push([
      runNode(['-e', '0']).ms,
      await timeToPrompt([], 'Enter the size'),
      await timeToPrompt(['--size=4'], 'Your move'),
    ]);
  }
  const medians = runs[0].map((_, column) => median(runs.map((run) => run[column])));
  console.log(`Plain mode's start, the median of ${START_RUNS} interleaved runs`);
  for (const [column, name] of ['node -e 0', 'the size question', 'the first move'].entries()) {
    const ms = medians[column];
    console.log(`  ${name}: ${ms.toFixed(0)} ms, ${(ms / medians[0]).toFixed(2)}×`);
  }
}

function memory(): void {
  const reportPeak = `process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;
  const preload = `--import=data:text/javascript,${encodeURIComponent(reportPeak)}`;
  console.log('Memory of selfplay on 12×12, at level fast');
  const [early, late] = [10_000, 100_000].map((moves) => {
    const flags = ['--size=12', '--level=fast', '--games=1', `--max-moves=${moves}`, '--json'];
    const { stdout, stderr } = runNode([preload, '--trace-gc', KIBITZ, 'selfplay', ...flags]);
    assert(stdout.includes(`"moves":${moves}}`), 'the game must last');
    const peak = Number(stderr.match(/peak (\d+)\n$/)?.[1]) / 1024;
    // The peak includes garbage, so what V8's full collections leave is the sharper sign of growth.
    const collections = [...stdout.matchAll(/Mark-Compact.*?-> ([\d.]+)/g)];
    const kept = Math.max(...collections.map((match) => Number(match[1])));
    console.log(
      `  to move ${moves}: ${kept} MiB of heap kept, ${peak.toFixed(1)} MiB resident at most`,
    );
    return { kept, peak };
  });
  console.log(
    `  ratios: ${(late.kept / early.kept).toFixed(2)}× and ${(late.peak / early.peak).toFixed(2)}×`,
  );
}

/** The longest of a few 4×4 games by the AI, as a strong player's would be. */
async function longGame(): Promise<Game> {
  const engine = await createEngine();
  let longest = engine.newGame();
  for (let seed = 1; seed <= 5 && longest.moveCount < MAX_REVIEWED_MOVES; seed++) {
    let game = engine.newGame({ seed, goal: null });
    while (game.moveCount < MAX_REVIEWED_MOVES) {
      const { best } = await engine.analyze(game.board, { level: 'fast' });
      if (!best) break;
      game = game.move(best);
    }
    if (game.moveCount > longest.moveCount) longest = game;
  }
  return longest;
}

async function threads(): Promise<void> {
  const game = await longGame();
  // A game just long enough to give each thread a share shows the cost of starting.
  const opening = (await createEngine()).readGame(writeGame(game.at(START_UP_MOVES), 'verse'));
  const outputs = new Set<string>();
  const [one, two] = [1, 2].map((count) => {
    const [whole, startUp] = [game, opening].map((reviewed) => {
      const flags = ['review', '-', '--json', `--threads=${count}`];
      const runs = [1, 2, 3].map(() => runNode([KIBITZ, ...flags], { input: writeGame(reviewed) }));
      assert(runs.every(({ status }) => status === 0));
      if (reviewed === game) outputs.add(runs[0].stdout);
      return median(runs.map(({ ms }) => ms));
    });
    return [whole, whole - startUp];
  });
  assert(outputs.size === 1, 'the reviews must be the same');
  console.log(`Reviewing ${game.moveCount} moves on one thread and on two, with the same result`);
  for (const [at, name] of ['with start-up', 'without'].entries()) {
    const times = `${one[at].toFixed(0)} ms and ${two[at].toFixed(0)} ms`;
    console.log(`  ${name}: ${times}, ${(one[at] / two[at]).toFixed(2)}× as fast`);
  }
}

function endless(): void {
  console.log('Refusing an endless standard input, with the heap capped at 512 MB');
  for (const args of [['review', '-'], ['--plain']]) {
    const zeros = openSync('/dev/zero', 'r');
    const { ms, status } = runNode(['--max-old-space-size=512', KIBITZ, ...args], {
      stdio: [zeros],
    });
    closeSync(zeros);
    assert.equal(status, 2);
    console.log(`  kibitz ${args.join(' ')}: ${ms.toFixed(0)} ms`);
  }
}

await runSections({ start, memory, threads, endless });
