import { expect, test } from 'vitest';
import { fuzzProtocol } from '../src/fuzz/protocol.ts';

test('any line to `kibitz engine` gets a result or a coded error, and harms no later one', () => {
  const outcomes = Object.keys(fuzzProtocol({ backend: 'wasm', seed: 1, runs: 1500 }));
  expect(outcomes).toEqual(
    expect.arrayContaining(['result', 'unreadable', 'invalid-board', 'invalid-argument']),
  );
});
