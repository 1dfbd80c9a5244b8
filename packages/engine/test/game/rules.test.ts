import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createEngine, DIRECTIONS, defaultGoal, LIMITS, writeGame } from '../../src/index.ts';
import { expectError, playTo, sizes } from './helpers.ts';

const tilesOf = (game) => game.board.flat().filter(Boolean);

describe.each(['wasm', 'ts'])('on the %s backend', async (backend) => {
  const engine = await createEngine({ backend });
  const open = (board, options) => engine.readGame(board, { seed: 1, ...options });

  test('a game opens with two tiles and the settings of its rule set', () => {
    expect(engine.backend).toBe(backend);
    const game = engine.newGame({ rules: '1024', size: 5, seed: 7 });
    expect(tilesOf(game)).toHaveLength(2);
    expect(game).toMatchObject({ score: 0, moveCount: 0, status: 'playing', assisted: false });
    expect(game.settings).toEqual({
      rules: '1024',
      size: { rows: 5, cols: 5 },
      goal: 2048,
      fourRate: 0.5,
      spawner: 'random',
      seed: 7,
    });
    expect(engine.newGame().settings).toMatchObject({ rules: '2048', goal: 2048, fourRate: 0.1 });
  });

  test.each([
    ['8 8 16 . / . . . .', 'left', '16 16 . . / . . . 2', 16],
    ['4 4 4 . / . . . .', 'left', '8 4 . . / . . . 2', 8],
    ['. 4 4 4 / . . . .', 'right', '. . 4 8 / . . . 2', 8],
    ['4 . / 4 . / 4 . / . .', 'up', '8 . / 4 . / . . / . 2', 8],
    ['. . / 4 . / 4 . / 4 .', 'down', '. . / . . / 4 . / 8 2', 8],
    ['131072 131072 . . / . . . .', 'left', '262144 . . . / . . . 2', 262144],
  ])('%s, %s', (before, direction, after, score) => {
    const game = open(before).move(direction, { index: 7, value: 2 });
    expect(game).toMatchObject({ board: open(after).board, score, moveCount: 1, assisted: false });
    expect(game.lastStep).toEqual({
      kind: 'move',
      direction,
      tile: { index: 7, value: 2 },
      gained: score,
    });
  });

  test('a blocked move is no move', () => {
    const game = open('2 4 / . .');
    expect(game.move('up')).toBe(game);
    expect(game.move('left', { index: 3, value: 2 })).toBe(game);
  });

  test('a tile that fills the board ends the game only if it leaves no pair', () => {
    expect(open('4 8 / . 16').move('left', { index: 3, value: 2 }).status).toBe('lost');
    expect(open('8 4 / . 16').move('left', { index: 3, value: 4 }).status).toBe('playing');
  });

  test('winning comes before losing, and stops play until the player plays on', () => {
    const last = open('8 8 / 4 2', { goal: 16 }).move('left', { index: 1, value: 4 });
    expect([last.status, last.playOn().status]).toEqual(['won', 'lost']);
    const won = open('512 512 . . / . . . . / . . . . / . . . .', { rules: '1024' }).move('left');
    expect(won.move('down')).toBe(won);
    expect(won.undo().status).toBe('playing');
    expect(won.playOn().move('down')).toMatchObject({
      goal: null,
      status: 'playing',
      moveCount: 2,
    });
  });

  test('a position that already meets the goal is played without one', () => {
    expect(open('b000/0000/0000/0001')).toMatchObject({ goal: null, status: 'playing' });
  });

  test('a placed tile changes one cell, and can end or revive a game', () => {
    const game = engine.newGame({ rules: '1024', seed: 1 });
    expect(game.place(3, 1024)).toMatchObject({ status: 'won', score: 0, moveCount: 0 });
    const revived = open('2 4 / 8 16').place(0, 0);
    expect(revived).toMatchObject({ status: 'playing', assisted: true });
    expect(tilesOf(revived)).toEqual([4, 8, 16]);
    expect(revived.place(0, 0)).toBe(revived);
    expect(revived.undo().status).toBe('lost');
  });

  test('motion carries every tile to its place on the next board', () => {
    const check = (size, seed, moves, direction) => {
      const before = playTo(engine.newGame({ size, seed }), moves);
      const after = before.move(direction);
      fc.pre(after !== before);
      const cells = before.board.flat().fill(0);
      for (const { from, to, value, merged } of after.motion()) {
        expect(before.board.flat()[from]).toBe(value);
        expect(after.board.flat()[to]).toBe(merged ? 2 * value : value);
        cells[to] += value;
      }
      cells[after.lastStep.tile.index] += after.lastStep.tile.value;
      expect(cells).toEqual(after.board.flat());
    };
    const direction = fc.constantFrom(...DIRECTIONS);
    fc.assert(fc.property(sizes(7), fc.nat(), fc.nat(60), direction, check), { seed: 1 });
  });

  test('of three equal tiles, motion merges the two nearest the wall', () => {
    expect(open('4 4 4 / . . .').move('right').motion()).toEqual([
      { from: 2, to: 2, value: 4, merged: true },
      { from: 1, to: 2, value: 4, merged: true },
      { from: 0, to: 1, value: 4, merged: false },
    ]);
  });

  test('a board full of 2^40 merges with an exact score, and is accepted back', () => {
    const board = Array.from({ length: 12 }, () => Array(12).fill(2 ** 40));
    let game = engine.newGame({ board, seed: 1 });
    let score = 0n;
    while (game.moveCount < 200) {
      game = playTo(game, game.moveCount + 1);
      score += BigInt(game.lastStep.gained);
    }
    expect(game.maxTile).toBeGreaterThanOrEqual(2 ** 44);
    expect(BigInt(game.score)).toBe(score);
    expect(engine.newGame({ board: game.board }).board).toEqual(game.board);
    expect(engine.readGame(writeGame(game)).score).toBe(game.score);
  });

  test('nothing is made that could not be held exactly', () => {
    const pair = (tile, score) =>
      engine.newGame({
        board: [
          [tile, tile],
          [0, 0],
        ],
        score,
      });
    expect(pair(LIMITS.maxTile / 2).move('left').maxTile).toBe(LIMITS.maxTile);
    expectError(() => pair(LIMITS.maxTile).move('left'), 'limit-exceeded', /tile past .* 2\^48/);
    expect(engine.slide(pair(LIMITS.maxTile).board, 'left').board[0][0]).toBe(2 ** 49);
    expectError(() => pair(2, 2 ** 53 - 2).move('left'), 'limit-exceeded', /score/);
    expectError(() => pair(2 ** 49), 'invalid-board', /row 1, column 1.*2\^48/);
  });

  test.each([
    [{ size: 13 }, /size must be .* 2 to 12, not 13/],
    [{ size: { rows: 4, cols: 1 } }, /columns/],
    [
      {
        size: 3,
        board: [
          [2, 0],
          [0, 0],
        ],
      },
      /3×3.*2×2/,
    ],
    [{ rules: 'toString' }, /rules must be one of 1024, 2048, endless/],
    [{ goal: 1000 }, /goal must be a power of two/],
    [{ fourRate: 10 }, /share of 4s/],
    [{ seed: -1 }, /seed/],
    [{ score: 0.5 }, /score/],
    [{ spawner: 'kind' }, /spawner/],
    [null, /options/],
  ])('newGame refuses %j', (options, message) => {
    expectError(() => engine.newGame(options), 'invalid-argument', message);
  });

  test('bad moves and placements name their cause', () => {
    const game = open('2 . / . .');
    expectError(() => game.move('north'), 'invalid-argument', /direction/);
    expectError(
      () => game.move('right', { index: 1, value: 2 }),
      'illegal-move',
      /column 2.*taken/,
    );
    expectError(() => game.move('right', { index: 0, value: 8 }), 'illegal-move', /2 or 4/);
    expectError(() => game.place(4, 2), 'invalid-argument', /index .* 0 to 3/);
    expectError(() => game.place(0, 3), 'invalid-argument', /power of two/);
    expectError(() => game.at(1), 'invalid-argument', /0 to 0/);
  });
});

test('the goal doubles with each step in size, on squares of 4 or more', () => {
  expect([4, 5, 12].map((size) => defaultGoal('1024', size))).toEqual([1024, 2048, 262144]);
  expect(defaultGoal('2048', 6)).toBe(8192);
  expect(defaultGoal('2048', 3)).toBeNull();
  expect(defaultGoal('2048', { rows: 4, cols: 5 })).toBeNull();
  expect(defaultGoal('endless', 4)).toBeNull();
});
