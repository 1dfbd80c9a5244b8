import * as api from '@kibitz/engine';
import { describe, expect, test } from 'vitest';
import { CALL_NAMES } from '../src/fuzz/calls.ts';
import { soundFiles } from '../src/fuzz/files.ts';
import { fuzzCalls, fuzzFiles } from '../src/fuzz/fuzz.ts';

describe.each(['wasm', 'ts'])('on the %s backend', (backend) => {
  test('a damaged file gives a game or a coded error', async () => {
    const outcomes = Object.keys(await fuzzFiles({ backend, seed: 1, runs: 2000 }));
    expect(outcomes).toEqual(expect.arrayContaining(['result', 'unreadable', 'illegal-move']));
  });

  test('any call gives a result or a coded error, and leaves the engine working', async () => {
    const outcomes = Object.keys(await fuzzCalls({ backend, seed: 1, runs: 150 }));
    expect(outcomes).toEqual(
      expect.arrayContaining(['result', 'invalid-argument', 'invalid-board']),
    );
  });
});

test('the files that the fuzzer damages open while they are whole', async () => {
  const engine = await api.createEngine();
  for (const file of soundFiles(engine)) expect(() => engine.readGame(file), file).not.toThrow();
});

test('the fuzzer calls every public function', async () => {
  const engine = await api.createEngine();
  const functions = (owner, prefix) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner))
      .filter(([name, { value }]) => typeof value === 'function' && !/constructor|Error/.test(name))
      .map(([name]) => prefix + name);
  expect(CALL_NAMES.toSorted()).toEqual(
    [
      ...functions({ ...api }, ''),
      ...functions(engine, 'engine.'),
      ...functions(Object.getPrototypeOf(engine.newGame()), 'game.'),
    ].sort(),
  );
});
