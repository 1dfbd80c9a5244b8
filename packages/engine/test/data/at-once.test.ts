// Calls that are made at once must be as safe as calls that are made in turn.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectCore } from '../../src/core/select.ts';
import { packData } from '../../src/data/pack.ts';
import { sourcesFrom } from '../../src/data/source.ts';
import { DataStore } from '../../src/data/store.ts';
import { createEngine, readBoard } from '../../src/index.ts';

const PURPOSE = { kind: 'sample', shape: '3x3', fourRate: 0.1, stage: 'all' };
/** More than it takes for an unused file to become idle. */
const MANY = 10_500;

test('boards from all through a game, asked at once in any order, read each file once', async () => {
  const stages = ['1000/0000/0210/0001', 'edc2/ba93/0012/0001', 'edb6/ca95/2300/2110'].map(
    readBoard,
  );
  const reads = [];
  const data = (name) => {
    reads.push(name);
    return readFileSync(new URL(`../../data/${name}`, import.meta.url));
  };
  const engine = await createEngine({ data });
  const analyze = (stage) => engine.analyze(stages[stage], { level: 'fast', maxNodes: 1 });
  const order = [0, 1, 0, 2, ...Array(MANY).fill(1), 0, 2, 0];
  const atOnce = await Promise.all(order.map(analyze));
  expect(reads).toEqual([...new Set(reads)]);
  for (const stage of stages.keys()) {
    const answers = atOnce.filter((_, at) => order[at] === stage);
    expect(new Set(answers.map((answer) => JSON.stringify(answer)))).toEqual(
      new Set([JSON.stringify(await analyze(stage))]),
    );
  }
});

test('files that lend each other room are whole for every call, and read once a burst', async () => {
  const sizes = { a: 9000, b: 9000, c: 4000, d: 4000, e: 9000 };
  const names = Object.keys(sizes);
  const contents = Object.fromEntries(
    names.map((name) => [name, new Uint8Array(sizes[name]).fill(name.charCodeAt(0))]),
  );
  const packed = {};
  for (const name of names) packed[name] = await packData(PURPOSE, contents[name]);
  const needs = fc.shuffledSubarray(names, { minLength: 1, maxLength: 3 });
  /** Calls at once, and then a long run on one file, which leaves the others idle. */
  const bursts = fc.array(fc.tuple(fc.array(needs, { maxLength: 3 }), fc.constantFrom(...names)), {
    minLength: 4,
    maxLength: 6,
  });
  let readAgain = 0;

  async function check(script) {
    const reads = [];
    const data = (name) => reads.push(name) && packed[name];
    const store = new DataStore(await selectCore('ts'), sourcesFrom(data));
    async function isWhole(wanted) {
      const same = (region, at) => Buffer.compare(region.bytes(), contents[wanted[at]]) === 0;
      const files = wanted.map((name) => ({ name, purpose: PURPOSE }));
      return (await store.withFiles(files, (regions) => regions.every(same))).result;
    }
    for (const [calls, busy] of script) {
      const before = reads.length;
      const results = await Promise.all([...calls, ...Array(MANY).fill([busy])].map(isWhole));
      expect(new Set(results)).toEqual(new Set([true]));
      expect(reads.slice(before)).toEqual([...new Set(reads.slice(before))]);
    }
    readAgain += reads.length - new Set(reads).size;
  }
  await fc.assert(fc.asyncProperty(bursts, check), { seed: 4, numRuns: 8 });
  expect(readAgain).toBeGreaterThan(0);
});
