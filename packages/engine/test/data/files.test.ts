import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { legalMoves } from '../../src/core/moves.ts';
import { selectCore } from '../../src/core/select.ts';
import { packData } from '../../src/data/pack.ts';
import { sourcesFrom } from '../../src/data/source.ts';
import { DataStore } from '../../src/data/store.ts';
import { withEvaluator } from '../../src/evaluators/evaluate.ts';
import { HEURISTIC } from '../../src/evaluators/heuristic/index.ts';
import { readBoard } from '../../src/index.ts';
import { questionOf } from '../../src/search/question.ts';

const PURPOSE = { kind: 'sample', shape: '3x3', fourRate: 0.1, stage: 'all' };
const QUESTION = questionOf(readBoard('123/000/001'), { level: 'fast' });
const NUMBERS = Int16Array.from({ length: 300_001 }, (_, at) => Math.imul(at * at, 40_503) >> 7);
const BYTES = new Uint8Array(NUMBERS.buffer, 0, 500_001);
const GOOD = await packData({ ...PURPOSE, rows: 7 }, NUMBERS);

const fileNamed = (name) => ({ name, purpose: PURPOSE });
const load = (store, name) => store.withFiles([fileNamed(name)], ([region]) => region);
const edited = (from, to) =>
  Buffer.from(Buffer.from(GOOD).toString('latin1').replace(from, to), 'latin1');

async function setUp(data, backend = 'wasm') {
  const core = await selectCore(backend);
  return { core, store: new DataStore(core, sourcesFrom(data)) };
}

afterEach(() => vi.useRealTimers());

test.each(['wasm', 'ts'])('files that load at once each arrive whole on %s', async (backend) => {
  const files = { numbers: GOOD, bytes: await packData(PURPOSE, BYTES) };
  const { core, store } = await setUp((name) => files[name], backend);
  const [numbers, bytes] = await Promise.all(Object.keys(files).map((name) => load(store, name)));
  expect(Buffer.compare(numbers.result.bytes(), new Uint8Array(NUMBERS.buffer))).toBe(0);
  expect(Buffer.compare(bytes.result.bytes(), BYTES)).toBe(0);
  expect(legalMoves(core, QUESTION.grid)).toBe(0b1101);
});

test.each(['wasm', 'ts'])(
  'on %s, a file that is long idle lends its memory until it is needed',
  async (backend) => {
    const contents = {
      large: BYTES,
      busy: BYTES.slice(7, 900),
      a: BYTES.toReversed(),
      b: BYTES.slice(2, 200_000),
    };
    const read = vi.fn((name) => packData(PURPOSE, contents[name]));
    const { core, store } = await setUp(read, backend);
    const allocate = vi.spyOn(core, 'allocate');
    onTestFinished(() => allocate.mockRestore());
    const isWhole = async (...names) => {
      const same = (region, at) => Buffer.compare(region.bytes(), contents[names[at]]) === 0;
      return (await store.withFiles(names.map(fileNamed), (regions) => regions.every(same))).result;
    };

    await load(store, 'large');
    for (let uses = 0; uses < 10_001; uses++) await load(store, 'busy');
    expect(await isWhole('a')).toBe(true);
    expect(allocate).toHaveBeenCalledTimes(2);

    expect(await Promise.all([isWhole('large'), isWhole('a', 'large'), isWhole('b')])).toEqual([
      true,
      true,
      true,
    ]);
    read.mockClear();
    for (const name of ['a', 'large', 'b', 'large']) expect(await isWhole(name)).toBe(true);
    for (const name of ['a', 'large', 'b', 'large']) await load(store, name);
    expect(read.mock.calls.flat()).not.toContain('large');
    expect(read.mock.calls.length).toBeLessThanOrEqual(2);
  },
);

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
  const { missing } = await load(store, 'a.bin');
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
  expect((await load(store, 'whole.bin')).result.bytes()).toHaveLength(NUMBERS.byteLength);
  expect((await load(store, 'cut.bin')).missing.reason).toMatch(/data\/cut\.bin/);
  expect((await load(store, 'none.bin')).missing.reason).toMatch(/answered 404/);
});

describe('of several evaluators', () => {
  const needing = (names, answers = true) => ({
    family: 'learned',
    answers: () => answers,
    needs: names.map(fileNamed),
    strategy: (_, data) => ({ used: names, loaded: data.length }),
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
    const { store } = await setUp(read);
    return {
      read,
      store,
      analyst: (question) => withEvaluator(store, evaluators, question, (choice) => choice),
    };
  }

  test.each([
    [['table', 'late', 'early'], ['table', 'late'], undefined],
    [['late', 'early'], ['late'], ['table']],
    [['table', 'early'], ['early'], ['late']],
    [[], undefined, ['table', 'late', 'early']],
  ])('with %j, the first that has its data answers', async (present, used, missing) => {
    const analysis = await (await analystWith(present)).analyst(QUESTION);
    expect(analysis.strategy.used).toEqual(used);
    expect(analysis.evaluator).toBe(used ? 'learned' : 'heuristic');
    expect(analysis.missing.map(({ file }) => file)).toEqual(missing ?? []);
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
    store.forgetFailures();
    expect(await analyst(QUESTION)).toEqual({
      strategy: { used: ['table', 'late'], loaded: 2 },
      missing: [],
      evaluator: 'learned',
    });
  });
});

test('the data folder holds only files that the apps ship', () => {
  const names = readdirSync(new URL('../../data', import.meta.url));
  expect(names.filter((name) => !/^[\w-]+\.bin$/.test(name))).toEqual([]);
});
