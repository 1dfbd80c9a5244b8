import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test, vi } from 'vitest';
import { createEngine, readBoard } from '../../src/index.ts';

vi.setConfig({ testTimeout: 60_000 });

const FILE = new URL('../../data/weights.bin', import.meta.url);
const BYTES = new Uint8Array(readFileSync(FILE));
const BOARD = readBoard('b987/3456/2100/1000');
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
  ['a later version', BYTES.with(15, 2), /version 2/],
  ['a cut file', BYTES.subarray(0, BYTES.length >> 1), /damaged/],
  ['a changed bit', BYTES.with(2_000_000, BYTES[2_000_000] ^ 1), /damaged/],
])('%s is refused', async (_, weights, message) => {
  await expect(analyzeWith(weights)).rejects.toMatchObject({
    code: 'weights-unavailable',
    message: expect.stringMatching(message),
  });
});
