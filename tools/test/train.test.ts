import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createEngine, readBoard } from '@kibitz/engine';
import { createWasmCore, pointsStrategy, questionOf, search } from '@kibitz/engine/internal';
import { afterAll, expect, test } from 'vitest';
import { readData } from '../src/data-files.ts';
import { SmallBoardSolver } from '../src/solve/small-board.ts';

const TRAINER = fileURLToPath(new URL('../dist/train/train.main.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'kibitz-train-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function train(name, ...flags) {
  const out = join(folder, `${name}.bin`);
  const files = ['--checkpoint', join(folder, name), '--out', out];
  await promisify(execFile)(process.execPath, [TRAINER, ...flags, '--threads', '1', ...files]);
  return out;
}

test.each([0.1, 0.6])(
  'a short run learns the points to come on 2×3, with %f 4s',
  async (fourRate) => {
    const flags = ['2x3', '--four-rate', fourRate, '--millions', '0.4'];
    const file = await train(`2x3-${fourRate}`, ...flags);

    const core = await createWasmCore();
    const weights = await readData(file);
    const region = core.allocate(weights.length);
    region.bytes().set(weights);
    const shape = { rows: 2, cols: 3 };
    const board = readBoard('100/001');
    const question = questionOf(board, { fourRate, level: 'fast', maxNodes: 0 });
    const [{ direction, points }] = search(
      core,
      question,
      pointsStrategy(region, shape, question),
    ).moves;
    const perfect = new SmallBoardSolver(shape, fourRate).pointsAfter(board)[direction];
    expect(points / perfect).toBeGreaterThan(0.85);
    expect(points / perfect).toBeLessThan(1.1);
  },
);

test('a run goes on from a shipped file, and writes one that the engine reads', async () => {
  const file = await train(
    'on',
    '2x4',
    '--from',
    '2x4.bin',
    '--millions',
    '0.15',
    '--rate',
    '0.0005',
  );
  const engines = [await createEngine(), await createEngine({ data: () => readFileSync(file) })];
  const board = readBoard('8310/4420');
  const [shipped, trained] = await Promise.all(engines.map((engine) => engine.analyze(board)));
  expect(trained.evaluator).toBe('learned');
  expect(trained.moves[0].points).not.toBe(shipped.moves[0].points);
  expect(trained.moves[0].points / shipped.moves[0].points).toBeCloseTo(1, 1);
});

test('a run on 5×5 goes on from the shipped file too', async () => {
  const flags = ['--millions', '0.05', '--rate', '0.0005'];
  const file = await train('large', '5x5', ...flags);
  const engines = [await createEngine(), await createEngine({ data: () => readFileSync(file) })];
  const board = readBoard('a9753/24642/13231/21420/10210');
  const analyses = await Promise.all(engines.map((engine) => engine.analyze(board)));
  const [shipped, trained] = analyses.map(({ moves }) => 1 - moves[0].value);
  expect(analyses[1].evaluator).toBe('learned');
  expect(trained).not.toBe(shipped);
  expect(trained / shipped).toBeCloseTo(1, 0);
});

test('a checkpoint of another network is refused, not overwritten', async () => {
  await train('other', '2x2', '--millions', '0.01');
  await expect(train('other', '2x3')).rejects.toThrow('is not a checkpoint of this network');
});
