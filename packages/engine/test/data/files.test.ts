import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createAnalyst } from '../../src/coach/analyst.ts';
import { legalMoves } from '../../src/core/moves.ts';
import { selectCore } from '../../src/core/select.ts';
import { packData } from '../../src/data/pack.ts';
import { sourcesFrom } from '../../src/data/source.ts';
import { DataStore } from '../../src/data/store.ts';
import { createEvaluate } from '../../src/evaluators/evaluate.ts';
import { HEURISTIC } from '../../src/evaluators/heuristic/index.ts';
import { readBoard } from '../../src/index.ts';
import { questionOf } from '../../src/search/question.ts';

const PURPOSE = { kind: 'sample', shape: '3x3', fourRate: 0.1, stage: 'all' };
const QUESTION = questionOf(readBoard('123/000/001'), { level: 'fast' });
const NUMBERS = Int16Array.from({ length: 300_001 }, (_, at) => Math.imul(at * at, 40_503) >> 7);
const BYTES = new Uint8Array(NUMBERS.buffer, 0, 500_001);
const GOOD = await packData({ ...PURPOSE, rows: 7 }, NUMBERS);

const fileNamed = (name) => ({ name, purpose: PURPOSE, check() {} });
const edited = (from, to) =>
  Buffer.from(Buffer.from(GOOD).toString('latin1').replace(from, to), 'latin1');

async function setUp(data, backend = 'wasm') {
  const core = await selectCore(backend);
  return { core, store: new DataStore(core, sourcesFrom({ data })) };
}

afterEach(() => vi.useRealTimers());

test.each(['wasm', 'ts'])('files that load at once each arrive whole on %s', async (backend) => {
  const files = { numbers: GOOD, bytes: await packData(PURPOSE, BYTES) };
  const { core, store } = await setUp((name) => files[name], backend);
  const [numbers, bytes] = await Promise.all(
    Object.keys(files).map(fileNamed).map(store.load, store),
  );
  expect(numbers.header).toMatchObject({ ...PURPOSE, rows: 7, length: NUMBERS.byteLength });
  expect(Buffer.compare(numbers.region.bytes(), new Uint8Array(NUMBERS.buffer))).toBe(0);
  expect(Buffer.compare(bytes.region.bytes(), BYTES)).toBe(0);
  expect(legalMoves(core, QUESTION.grid)).toBe(0b1101);
});

test.each([
  ['nothing', new Uint8Array(0), /not a Kibitz data file/],
  ['a later version', edited('data 1', 'data 2'), /version 2/],
  ['a changed header', edited('"rows":7', '"rows":8'), /damaged: its header/],
  ['a cut header', GOOD.subarray(0, 40), /damaged: its header/],
  ['a cut end', GOOD.subarray(0, -1), /damaged/],
  ['a changed bit', GOOD.with(90_000, GOOD[90_000] ^ 1), /damaged/],
  ['another shape', await packData({ ...PURPOSE, shape: '2x4' }, BYTES), /shape is 2x4, not 3x3/],
  ['another stage', await packData({ ...PURPOSE, stage: 'late' }, BYTES), /something else/],
  ['no bytes', undefined, /no bytes/],
])('a file with %s is refused by name', async (_, bytes, why) => {
  const { store } = await setUp(() => bytes);
  const { missing } = await store.load(fileNamed('a.bin'));
  expect(missing).toEqual({ file: 'a.bin', reason: expect.stringMatching(why) });
  expect(missing.reason).toContain('a.bin');
});

test('a folder on a server is read, and its failures are named', async () => {
  const server = createServer(({ url }, response) => {
    if (url === '/data/whole.bin') response.end(GOOD);
    else if (url === '/data/cut.bin')
      response.write(GOOD.subarray(0, 99_999), () => response.destroy());
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const { store } = await setUp(`http://127.0.0.1:${server.address().port}/data`);
  expect((await store.load(fileNamed('whole.bin'))).header.rows).toBe(7);
  expect((await store.load(fileNamed('cut.bin'))).missing.reason).toMatch(/data\/cut\.bin/);
  expect((await store.load(fileNamed('none.bin'))).missing.reason).toMatch(/answered 404/);
});

describe('of several evaluators', () => {
  const needing = (names, answers = true) => ({
    family: 'learned',
    answers: () => answers,
    needs: names.map(fileNamed),
    analyze: (_core, _question, data) => ({ used: names, loaded: data.length, moves: [] }),
  });
  const evaluators = [
    needing(['elsewhere'], false),
    needing(['table', 'late']),
    needing(['late']),
    needing(['early']),
    HEURISTIC,
  ];

  async function analystWith(present) {
    const read = vi.fn((name) =>
      present.includes(name) ? GOOD : Promise.reject(new Error('gone')),
    );
    const { core, store } = await setUp(read);
    return {
      read,
      store,
      analyst: createAnalyst(
        core,
        createEvaluate({ core, store, evaluators, requireWeights: true }),
      ),
    };
  }

  test.each([
    [['table', 'late', 'early'], ['table', 'late'], undefined],
    [['late', 'early'], ['late'], ['table']],
    [['table', 'early'], ['early'], ['late']],
    [[], undefined, ['table', 'late', 'early']],
  ])('with %j, the first that has its data answers', async (present, used, missing) => {
    const analysis = await (await analystWith(present)).analyst(QUESTION);
    expect(analysis.used).toEqual(used);
    expect(analysis.evaluator).toBe(used ? 'learned' : 'heuristic');
    expect(analysis.missing?.map(({ file }) => file)).toEqual(missing);
  });

  test('a missing file is left alone for a while, or until told', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const present = ['late'];
    const { analyst, read, store } = await analystWith(present);
    await analyst(QUESTION);
    await analyst(QUESTION);
    expect(read.mock.calls.flat()).toEqual(['table', 'late']);
    vi.setSystemTime(Date.now() + 30_000);
    await analyst(QUESTION);
    expect(read.mock.calls.flat()).toEqual(['table', 'late', 'table']);
    present.push('table');
    store.forgetFailure();
    expect(await analyst(QUESTION)).toEqual({
      used: ['table', 'late'],
      loaded: 2,
      moves: [],
      target: expect.any(Number),
      evaluator: 'learned',
    });
  });
});

test('the data folder holds only files that the apps ship', () => {
  const names = readdirSync(new URL('../../data', import.meta.url));
  expect(names.filter((name) => !/^[\w-]+\.bin$/.test(name))).toEqual([]);
});
