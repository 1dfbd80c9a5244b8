import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, expect, test, vi } from 'vitest';
import * as full from '../../src/index.ts';
import { createEngine, dataFilesFor, readBoard } from '../../src/index.ts';
import * as slim from '../../src/slim.ts';

const FILE = new URL('../../data/weights.bin', import.meta.url);
const BYTES = new Uint8Array(readFileSync(FILE));
const BOARD = readBoard('9876/2345/2100/1000');
const folder = mkdtempSync(join(tmpdir(), 'kibitz-'));
afterAll(() => rmSync(folder, { recursive: true }));

const analyzeWith = async (bytes, level = 'fast') =>
  (await createEngine({ data: () => bytes })).analyze(BOARD, { level });

test("a first hint's data fits in 8 MB, and all for 4×4 with the usual 4s in 30", () => {
  expect(BYTES.length).toBeLessThanOrEqual(8e6);
  const usual = readdirSync(new URL('.', FILE)).filter((name) =>
    /^(weights|late|block|five)/.test(name),
  );
  const sizes = usual.map((name) => statSync(new URL(name, FILE)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(30e6);
});

test('all data can be given as a folder or a function, and is read once', async () => {
  const expected = await analyzeWith(BYTES);
  const read = vi.fn(async (name) => readFileSync(new URL(name, FILE)));
  for (const data of [new URL('.', FILE), dirname(fileURLToPath(FILE)), read]) {
    const engine = await createEngine({ data });
    const twice = [1, 2].map(() => engine.analyze(BOARD, { level: 'fast' }));
    expect(await Promise.all(twice)).toEqual([expected, expected]);
  }
  expect(read.mock.calls).toEqual([['weights.bin']]);
});

test('without its file, the heuristic stands in and results name the file', async () => {
  const engine = await createEngine({ data: folder });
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

test('the slim entry has every name, and only the files that it is given', async () => {
  expect(Object.keys(slim).sort()).toEqual(Object.keys(full).sort());
  const late = readBoard('ed21/0012/0001/0000');
  const engine = await slim.createEngine({ data: { 'weights.bin': FILE } });
  expect(await engine.analyze(BOARD, { level: 'fast' })).toEqual(await analyzeWith(BYTES));
  expect(await engine.analyze(late, { level: 'fast' })).toMatchObject({
    evaluator: 'learned',
    missing: [{ file: dataFilesFor(late)[0], reason: expect.stringContaining("'data'") }],
  });
  expect(await (await slim.createEngine()).analyze(BOARD)).toMatchObject({
    evaluator: 'heuristic',
    missing: [{ file: 'weights.bin' }],
  });
});

test.each([{ data: 7 }, { data: [] }, { data: { 'weights.bin': 7 } }])('%o is refused', (options) =>
  expect(createEngine(options)).rejects.toMatchObject({ code: 'invalid-argument' }),
);

test('a missing file is tried again when the engine is told to', async () => {
  const engine = await createEngine({ data: pathToFileURL(folder) });
  expect((await engine.analyze(BOARD)).evaluator).toBe('heuristic');
  copyFileSync(FILE, join(folder, 'weights.bin'));
  engine.retryData();
  expect(await engine.analyze(BOARD)).toEqual(await analyzeWith(BYTES, 'normal'));
});

test.each([
  ['another file', new TextEncoder().encode('<!doctype html><p>Not found'), /not a Kibitz/],
  ["the first release's file", Buffer.from('kibitz-weights\n\x01…'), /not a Kibitz/],
  ['a cut file', BYTES.subarray(0, BYTES.length >> 1), /damaged/],
  ['a changed bit', BYTES.with(2_000_000, BYTES[2_000_000] ^ 1), /damaged/],
])('%s is refused', async (_, bytes, reason) => {
  expect(await analyzeWith(bytes)).toMatchObject({
    evaluator: 'heuristic',
    missing: [{ file: 'weights.bin', reason: expect.stringMatching(reason) }],
  });
});

test.each([
  ['9876/2345/2100/1000', {}, ['weights.bin']],
  ['edb6/ca95/2300/2110', {}, ['endgame.bin', 'block-512.bin']],
  ['ed2a/cb39/0012/0001', {}, ['endgame.bin', 'book-512.bin']],
  ['ed21/0012/0001/0000', {}, ['late.bin']],
  ['dcba/2389/0012/0001', { fourRate: 0.5 }, ['fours-endgame.bin']],
  ['dcba/2349/0012/0001', { fourRate: 0.5 }, ['fours.bin']],
  ['edb6/ca95/2300/2110', { evaluator: 'heuristic' }, []],
  ['123/000/001', {}, ['3x3.bin']],
  ['98700/21000/00000/00000/00010', { fourRate: 0.5 }, ['5x5.bin']],
])('%s with %o needs %j', (code, options, files) => {
  expect(dataFilesFor(readBoard(code), options)).toEqual(files);
});
