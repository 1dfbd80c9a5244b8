import { afterEach, describe, expect, test, vi } from 'vitest';
import { createEngine, LEVELS, readBoard } from '../../src/index.ts';

const HARD = readBoard('edcb/789a/3120/1010');

describe.each(['wasm', 'ts'])('analyze on %s', async (backend) => {
  const engine = await createEngine({ backend });

  test('runs on the backend asked for', () => {
    expect(engine.backend).toBe(backend);
  });

  test.each(['1100/0000/0000/0002', '123/000/000', '12345/00000/00000/00000/00001'])(
    'rates every legal move of %s, best first, several moves deep',
    async (code) => {
      const board = readBoard(code);
      const { best, moves, nodes, depth } = await engine.analyze(board);
      const values = moves.map(({ value }) => value);
      expect(moves.map(({ direction }) => direction).sort()).toEqual(
        engine.legalMoves(board).sort(),
      );
      expect(values).toEqual(values.toSorted((a, b) => b - a));
      expect(best).toBe(moves[0].direction);
      expect(nodes).toBeGreaterThan(0);
      expect(depth).toBeGreaterThanOrEqual(3);
    },
  );

  test('has no move for a lost board or an empty one', async () => {
    for (const board of [readBoard('1212/2121/1212/2121'), Array(4).fill([0, 0, 0, 0])]) {
      expect(await engine.analyze(board)).toMatchObject({ best: undefined, moves: [] });
    }
  });

  test('gives the same answer whatever was analysed before', async () => {
    for (const evaluator of ['learned', 'heuristic']) {
      const first = await engine.analyze(HARD, { evaluator });
      await engine.analyze(HARD, { evaluator, level: 'fast', fourRate: 0.5 });
      await engine.analyze(readBoard('12345/54321/00100'));
      expect(await engine.analyze(HARD, { evaluator })).toEqual(first);
    }
  });

  test.each(['learned', 'heuristic'])(
    '%s sees which new tile would end the game',
    async (evaluator) => {
      // Right leaves a gap that a 2 fills for good, and a 4 does not.
      const board = readBoard('3456/4567/5678/2340');
      const rate = async (fourRate) =>
        (await engine.analyze(board, { evaluator, fourRate })).moves.find(
          ({ direction }) => direction === 'right',
        );
      expect(await rate(0)).toMatchObject({ risk: 1, chance: 0, value: 0 });
      expect((await rate(0.5)).risk).toBe(0.5);
      expect((await rate(1)).risk).toBe(0);
      expect((await rate(1)).value).toBeGreaterThan(0);
    },
  );

  test.each(['f', 'g', 'z'])(
    'merges two tiles %s in its search, where that is the way out',
    async (tile) => {
      for (const evaluator of ['learned', 'heuristic']) {
        const { moves } = await engine.analyze(readBoard(`${tile}${tile}21/3456/4563/5634`), {
          evaluator,
        });
        expect(moves.map(({ direction }) => direction).sort()).toEqual(['left', 'right']);
        expect(moves[0].value).toBeGreaterThan(0);
      }
    },
  );

  test('uses a learned evaluator only on boards that have one', async () => {
    const other = readBoard('11000/00000/00000');
    expect((await engine.analyze(HARD, { level: 'fast' })).evaluator).toBe('learned');
    expect((await engine.analyze(other)).evaluator).toBe('heuristic');
    await expect(engine.analyze(other, { evaluator: 'learned' })).rejects.toThrow(/knows 3×5/);
  });

  test.each([
    [
      [
        [2, 3],
        [0, 0],
      ],
      {},
      'invalid-board',
      /row 1, column 2/,
    ],
    [[[2, 2], [0]], {}, 'invalid-board', /row 2 has 1 cells/],
    [Array(13).fill([0, 2]), {}, 'invalid-board', /2 to 12 rows/],
    [HARD, { level: 'slow' }, 'invalid-argument', /fast, normal, strong, max/],
    [HARD, { fourRate: 10 }, 'invalid-argument', /0 to 1/],
    [HARD, { evaluator: 'neural' }, 'invalid-argument', /evaluator/],
  ])('names the cause of bad arguments (%#)', async (board, options, code, message) => {
    await expect(engine.analyze(board, options)).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });
});

describe('the search', async () => {
  const engine = await createEngine();

  test('does more work at each level', async () => {
    let before = 0;
    for (const level of LEVELS) {
      const { nodes } = await engine.analyze(HARD, { level });
      expect(nodes).toBeGreaterThan(before);
      before = nodes;
    }
  });

  test('looks deeper on a crowded board than on an open one', async () => {
    const open = await engine.analyze(readBoard('98700/21000/00000/00000/00010'));
    const crowded = await engine.analyze(readBoard('fedcb/6789a/54321/12432/21010'));
    expect(crowded.depth).toBeGreaterThan(open.depth);
  });

  test.each([
    [4, 0.5, 'learned', 2048],
    [4, 0.1, 'learned', 2048],
    [4, 0.1, 'heuristic', 1024],
    [8, 0.1, 'heuristic', 4096],
    [12, 0.5, 'heuristic', 2048],
  ])(
    'on size %i with %d fours, %s builds %i with few moves to spare',
    async (size, fourRate, evaluator, goal) => {
      let game = engine.newGame({ size, fourRate, goal, seed: 1 });
      while (game.status === 'playing') {
        game = game.move(
          (await engine.analyze(game.board, { level: 'fast', fourRate, evaluator })).best,
        );
      }
      expect(game.status).toBe('won');
      expect(game.moveCount).toBeLessThan((1.3 * goal) / (2 + 2 * fourRate));
    },
  );
});

describe('without WebAssembly', () => {
  afterEach(() => vi.unstubAllGlobals());

  test('auto falls back, and wasm says why it cannot run', async () => {
    vi.stubGlobal('WebAssembly', undefined);
    expect((await createEngine()).backend).toBe('ts');
    await expect(createEngine({ backend: 'wasm' })).rejects.toMatchObject({
      code: 'wasm-unavailable',
    });
  });
});
