import { afterEach, describe, expect, test, vi } from 'vitest';
import { analyzeOptionsFor, createEngine, readBoard } from '../../src/index.ts';

const wasm = await createEngine({ backend: 'wasm' });
const ts = await createEngine({ backend: 'ts' });
const HARD = ['edcb/6785/3120/1010', 'fedcb/6789a/54321/12432/21010'].map(readBoard);

afterEach(() => vi.restoreAllMocks());

test('maxNodes is never passed after the first look, and is the same on both backends', async () => {
  for (const board of HARD) {
    const firstLook = await wasm.analyze(board, { level: 'max', maxNodes: 0 });
    expect(firstLook.depth).toBe(2);
    for (const maxNodes of [1, 300, 4321, 30_000]) {
      const analysis = await wasm.analyze(board, { level: 'max', maxNodes });
      expect(analysis.nodes).toBeLessThanOrEqual(Math.max(maxNodes, firstLook.nodes));
      expect(analysis.nodes).toBeGreaterThan(maxNodes - 5);
      expect(await ts.analyze(board, { level: 'max', maxNodes })).toEqual(analysis);
    }
  }
});

describe.each([wasm, ts])('on $backend', (engine) => {
  test('limits that are not reached change nothing, and none outlasts its call', async () => {
    for (const board of HARD) {
      const whole = await engine.analyze(board);
      const roomy = { maxNodes: whole.nodes + 5, timeLimit: 1e9 };
      expect(await engine.analyze(board, roomy)).toEqual(whole);
      await engine.analyze(board, { maxNodes: 500 });
      expect(await engine.analyze(board)).toEqual(whole);
    }
  });

  test('a pass that is cut short leaves the values of the last whole one', async () => {
    const { moves, nodes } = await engine.analyze(HARD[1], { maxNodes: 0 });
    const cut = await engine.analyze(HARD[1], { maxNodes: nodes + 20 });
    expect(cut.nodes).toBeGreaterThan(nodes);
    expect(cut).toMatchObject({ moves, depth: 2 });
  });

  test('timeLimit stops the search at the first look at the clock that is too late', async () => {
    await engine.analyze(HARD[0], { level: 'fast' });
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now++);
    const { best, nodes } = await engine.analyze(HARD[0], { level: 'max', timeLimit: 50 });
    expect(now).toBe(51);
    expect(nodes).toBeLessThan(50 * 300);
    expect(engine.legalMoves(HARD[0])).toContain(best);
  });

  test('outcomes are every tile that can land, with its chance', () => {
    const board = readBoard('10/03');
    expect(engine.outcomes(board)).toEqual([
      { index: 1, value: 2, chance: 0.45, board: readBoard('11/03') },
      { index: 1, value: 4, chance: 0.05, board: readBoard('12/03') },
      { index: 2, value: 2, chance: 0.45, board: readBoard('10/13') },
      { index: 2, value: 4, chance: 0.05, board: readBoard('10/23') },
    ]);
    expect(engine.outcomes(board, 1).map(({ value, chance }) => [value, chance])).toEqual([
      [4, 0.5],
      [4, 0.5],
    ]);
    expect(engine.outcomes(readBoard('12/21'))).toEqual([]);
    expect(() => engine.outcomes(board, 2)).toThrow(/0 to 1/);
  });
});

test.each([
  { maxNodes: -1 },
  { maxNodes: 1.5 },
  { timeLimit: '50' },
  { timeLimit: Number.NaN },
  { goal: 1000 },
])('%o is refused', async (options) => {
  const refusal = {
    code: 'invalid-argument',
    message: expect.stringContaining(Object.keys(options)[0]),
  };
  await expect(wasm.analyze(HARD[0], options)).rejects.toMatchObject(refusal);
  await expect(wasm.gradeMove(HARD[0], 'down', options)).rejects.toMatchObject(refusal);
});

test('arguments are read at the call', async () => {
  const board = readBoard('ba98/4567/2100/1000').map((row) => [...row]);
  const options = { level: 'normal' };
  const expected = await wasm.gradeMove(board, 'down', options);
  // Only a move that is marked down gets a second search.
  expect(expected.grade).toMatch(/inaccuracy|mistake|blunder/);
  const pending = wasm.gradeMove(board, 'down', options);
  board[0].fill(0);
  options.fourRate = 1;
  expect(await pending).toEqual(expected);
});

test("a game's options are its share of 4s and its goal, unless others are chosen", () => {
  const game = wasm.newGame({ rules: '1024' });
  expect(analyzeOptionsFor(game, { level: 'max', fourRate: undefined })).toEqual({
    level: 'max',
    fourRate: 0.5,
    goal: 1024,
  });
  expect(analyzeOptionsFor(game, { fourRate: 0, goal: null })).toEqual({ fourRate: 0, goal: null });
});
