import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { describe, expect, test, vi } from 'vitest';
import { createSolver } from '../src/index.ts';
import { SuppliedEngine } from '../src/solver/supplied-engine.ts';
import { engine } from './support.ts';

const { board } = engine.newGame({ seed: 1 });
const level = 'fast';
const missing = new URL('./no-such-folder/', import.meta.url);
const weights = () =>
  readFile(createRequire(import.meta.url).resolve('@kibitz/engine/data/weights.bin'));

describe('without the weights', () => {
  test('the heuristic stands in, and the reply names the file', async () => {
    const { value, fallback } = await createSolver({ data: missing }).analyze(board, { level });
    expect(value.evaluator).toBe('heuristic');
    expect(fallback.reason).toBe('unavailable');
    expect(fallback.text).toContain('no-such-folder/weights.bin');
  });

  test('asking for the learned evaluator by name fails', async () => {
    const reply = createSolver({ data: missing }).analyze(board, { evaluator: 'learned' });
    await expect(reply).rejects.toMatchObject({ code: 'weights-unavailable' });
  });
});

describe('with a supply of data', () => {
  /** It has nothing until `deliver` is called. */
  function slowSupply() {
    let bytes: unknown;
    let arrive = () => {};
    return {
      read: vi.fn(async () => bytes),
      fetch: vi.fn(() => new Promise((resolve) => (arrive = resolve))),
      deliver(delivered) {
        bytes = delivered;
        arrive();
      },
    };
  }

  test('nothing is sent for on a board that has no use for it', async () => {
    const supply = slowSupply();
    const reply = await createSolver({ supply }).analyze(engine.newGame({ size: 6 }).board, {});
    expect(reply.fallback).toBeUndefined();
    expect(supply.fetch).not.toHaveBeenCalled();
  });

  test('a download holds up grading but not hints, and is asked for once', async () => {
    const supply = slowSupply();
    const solver = createSolver({ supply });
    const grading = solver.grade([{ board, direction: engine.legalMoves(board)[0] }], { level });
    expect(await solver.analyze(board, { level })).toMatchObject({
      value: { evaluator: 'heuristic' },
      fallback: { reason: 'loading', evaluator: 'heuristic' },
    });
    const arrival = solver.awaitData();
    supply.deliver(await weights());
    await arrival;
    expect(await solver.analyze(board, { level })).toMatchObject({
      value: { evaluator: 'learned' },
      fallback: undefined,
    });
    expect(await grading).toMatchObject({ value: [{ evaluator: 'learned' }], fallback: undefined });
    expect(supply.fetch.mock.calls).toEqual([['weights.bin', 'absent']]);
  });

  test('only the best missing file is sent for, and one that never comes hides no other', async () => {
    const supply = slowSupply();
    const supplied = new SuppliedEngine({ supply });
    const lacking = (...files) => ({ missing: files.map((file) => ({ file, reason: '' })) });
    supplied.sendFor(lacking('table.bin', 'late.bin'));
    const arrival = supplied.nextArrival();
    supplied.sendFor(lacking('small.bin'));
    supply.deliver();
    await arrival;
    expect(supply.fetch.mock.calls.map(([file]) => file)).toEqual(['table.bin', 'small.bin']);
  });

  test('a damaged file is sent for again', async () => {
    const supply = slowSupply();
    supply.deliver(new Uint8Array(100));
    const solver = createSolver({ supply });
    expect((await solver.analyze(board, { level })).value.evaluator).toBe('heuristic');
    expect(supply.fetch.mock.calls).toEqual([['weights.bin', 'refused']]);
    supply.deliver(await weights());
    await solver.awaitData();
    expect((await solver.analyze(board, { level })).value.evaluator).toBe('learned');
  });
});

test('a batch stops at the goal', async () => {
  const position = { size: 5, goal: 16, seed: 1, board: engine.newGame({ size: 5 }).board };
  const { value } = await createSolver().playBatch({ position, level, duration: 60_000 });
  const { moves, onward } = value;
  const end = moves.reduce((game, { direction }) => game.move(direction), engine.newGame(position));
  expect(end).toMatchObject({ status: 'won', moveCount: moves.length });
  expect(onward).toBeUndefined();
});
