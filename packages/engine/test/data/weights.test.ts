import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test, vi } from 'vitest';
import { createEngine, readBoard } from '../../src/index.ts';

const FILE = new URL('../../data/weights.bin', import.meta.url);
const BYTES = new Uint8Array(readFileSync(FILE));
const BOARD = readBoard('9876/2345/2100/1000');
const folder = mkdtempSync(join(tmpdir(), 'kibitz-'));
afterAll(() => rmSync(folder, { recursive: true }));

const analyzeWith = async (weights) =>
  (await createEngine({ weights })).analyze(BOARD, { level: 'fast' });

test('the weights fit in 16 MB', () => {
  expect(BYTES.length).toBeLessThanOrEqual(16e6);
});

test('the weights can be given as a URL or as bytes', async () => {
  const expected = await analyzeWith(undefined);
  for (const weights of [FILE, FILE.href, BYTES, BYTES.buffer]) {
    expect(await analyzeWith(weights)).toEqual(expected);
  }
});

test('all data can be given as a folder or a function, and is read once', async () => {
  const expected = await analyzeWith(undefined);
  const read = vi.fn(async (name) => readFileSync(new URL(name, FILE)));
  for (const data of [new URL('.', FILE), dirname(fileURLToPath(FILE)), read]) {
    const engine = await createEngine({ data });
    const twice = [1, 2].map(() => engine.analyze(BOARD, { level: 'fast' }));
    expect(await Promise.all(twice)).toEqual([expected, expected]);
  }
  expect(read.mock.calls).toEqual([['weights.bin']]);
});

test('without requireWeights, the heuristic stands in and results name the file', async () => {
  const engine = await createEngine({ data: folder, requireWeights: false });
  const standIn = {
    evaluator: 'heuristic',
    missing: [{ file: 'weights.bin', reason: expect.stringMatching(/weights\.bin: there is no/) }],
  };
  expect(await engine.analyze(BOARD)).toMatchObject(standIn);
  expect(await engine.gradeMove(BOARD, 'down')).toMatchObject(standIn);
  await expect(engine.analyze(BOARD, { evaluator: 'learned' })).rejects.toMatchObject({
    code: 'weights-unavailable',
  });
});

test.each([{ data: 7 }, { weights: [] }, { requireWeights: 'no' }])('%o is refused', (options) =>
  expect(createEngine(options)).rejects.toMatchObject({ code: 'invalid-argument' }),
);

test('a missing file is named, harms nothing else, and is tried again', async () => {
  const path = join(folder, 'late.bin');
  const engine = await createEngine({ weights: pathToFileURL(path) });
  await expect(engine.analyze(BOARD)).rejects.toMatchObject({
    code: 'weights-unavailable',
    message: expect.stringMatching(/late\.bin: there is no such file/),
  });
  expect((await engine.analyze(BOARD, { evaluator: 'heuristic' })).evaluator).toBe('heuristic');

  copyFileSync(FILE, path);
  expect((await engine.analyze(BOARD, { level: 'fast' })).evaluator).toBe('learned');
});

test.each([
  ['another file', new TextEncoder().encode('<!doctype html><p>Not found'), /not a Kibitz/],
  ['a later version', new TextEncoder().encode('kibitz-weights\n\x02…'), /version 2/],
  ['a cut file', BYTES.subarray(0, BYTES.length >> 1), /damaged/],
  ['a changed bit', BYTES.with(2_000_000, BYTES[2_000_000] ^ 1), /damaged/],
])('%s is refused', async (_, weights, message) => {
  await expect(analyzeWith(weights)).rejects.toMatchObject({
    code: 'weights-unavailable',
    message: expect.stringMatching(message),
  });
});

test("a file in the first release's format is still read", async () => {
  // Every weight is 0 but the bias, which is 1 in its units: 2 × 2048, in the high byte's plane.
  const planes = new Uint8Array(21_028_098);
  planes[planes.length - 1] = 16;
  const weights = Buffer.concat([Buffer.from('kibitz-weights\n\x01'), gzipSync(planes)]);
  const { evaluator, moves } = await analyzeWith(weights);
  expect(evaluator).toBe('learned');
  expect(moves[0].value).toBeCloseTo(1 / (1 + Math.E), 5);
});
