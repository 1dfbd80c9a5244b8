import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createSolver } from '../src/index.ts';
import { engine } from './support.ts';

const { board } = engine.newGame({ seed: 1 });
const level = 'fast';
const missing = new URL('./no-such-weights.bin', import.meta.url);
const weights = () =>
  readFile(createRequire(import.meta.url).resolve('@kibitz/engine/weights.bin'));

afterEach(() => vi.useRealTimers());

describe('without the weights', () => {
  test('the heuristic stands in, and the reply names the file', async () => {
    const { value, fallback } = await createSolver({ weights: missing }).analyze(board, { level });
    expect(value.evaluator).toBe('heuristic');
    expect(fallback.reason).toBe('unavailable');
    expect(fallback.text).toContain('no-such-weights.bin');
  });

  test('asking for the learned evaluator by name fails', async () => {
    const reply = createSolver({ weights: missing }).analyze(board, { evaluator: 'learned' });
    await expect(reply).rejects.toMatchObject({ code: 'weights-unavailable' });
  });
});

describe('a download', () => {
  test('is not started for a board that has no use for it', async () => {
    const download = vi.fn();
    const reply = await createSolver({ download }).analyze(engine.newGame({ size: 5 }).board, {});
    expect(reply.fallback).toBeUndefined();
    expect(download).not.toHaveBeenCalled();
  });

  test('holds up grading but not hints', { timeout: 30_000 }, async () => {
    let arrive = () => {};
    const solver = createSolver({ download: () => new Promise((done) => (arrive = done)) });
    const grading = solver.grade([{ board, direction: engine.legalMoves(board)[0] }], { level });
    expect(await solver.analyze(board, { level })).toMatchObject({
      value: { evaluator: 'heuristic' },
      fallback: { reason: 'loading' },
    });
    arrive(await weights());
    expect((await grading).value[0].evaluator).toBe('learned');
    expect(await solver.analyze(board, { level })).toMatchObject({
      value: { evaluator: 'learned' },
      fallback: undefined,
    });
  });

  test('that fails is tried again, but not at once', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const download = vi.fn(() => Promise.reject(new Error('offline')));
    const solver = createSolver({ download });
    expect((await solver.analyze(board, { level })).fallback.text).toContain('offline');
    await solver.analyze(board, { level });
    expect(download).toHaveBeenCalledTimes(1);
    vi.setSystemTime(Date.now() + 60_000);
    await solver.analyze(board, { level });
    expect(download).toHaveBeenCalledTimes(2);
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
