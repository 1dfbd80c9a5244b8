import { expect, test } from 'vitest';
import { createEngine, readBoard } from '../../src/index.ts';
import { mean } from './exact-positions.ts';

const engine = await createEngine();

const halved = (board) => board.map((row) => row.map((tile) => (tile >= 1024 ? tile / 2 : tile)));

async function accuracyOfRandomPlay(board) {
  const accuracies = [];
  for (let seed = 1; seed <= 4; seed++) {
    let game = engine.newGame({ board, goal: null, seed });
    while (game.status === 'playing' && game.moveCount < 40) {
      const legal = engine.legalMoves(game.board);
      game = game.move(
        legal[(Math.imul(seed + 7 * game.moveCount, 0x2c1b3c6d) >>> 20) % legal.length],
      );
    }
    accuracies.push((await engine.review(game, { level: 'fast' })).accuracy);
  }
  return mean(accuracies);
}

test.each([
  'feb0/dca0/0000/0011',
  'fedc/00ab/0000/0011',
  'gfc0/edb0/0000/0011',
  'gfed/00bc/0000/0011',
])('random play from %s is graded as low as with its large tiles halved', async (code) => {
  expect(await accuracyOfRandomPlay(readBoard(code))).toBeLessThan(35);
  expect(await accuracyOfRandomPlay(halved(readBoard(code)))).toBeLessThan(35);
});

test('before the twin of 1024, the hint keeps the block, as it does with the larger tiles halved', async () => {
  const board = readBoard('32768 16384 8192 128/4096 2048 512 64/2 4 8 32/. 2 4 2');
  for (const each of [board, halved(board)]) {
    const { best, moves } = await engine.analyze(each);
    expect(best).toBe('left');
    expect(moves[0].exact).toEqual({ tile: 512, chance: expect.closeTo(0.845, 2) });
    expect((await engine.gradeMove(each, 'down')).grade).toBe('blunder');
  }
});

test('breaking the top row of a snake before 65536 is a blunder', async () => {
  const { grade } = await engine.gradeMove(readBoard('fedc/34ab/1200/1000'), 'down');
  expect(grade).toBe('blunder');
});

test('the last stretch has exact values, and the chance of 65536 is near them', async () => {
  const { moves, target } = await engine.analyze(readBoard('feb2/dca3/0012/0001'));
  expect(target).toBe(65_536);
  expect(moves[0].exact).toEqual({ tile: 1024, chance: expect.closeTo(0.11, 2) });
  expect(moves[0].reach).toBeCloseTo(moves[0].exact.chance, 2);
});

test('the AI builds 65536 from just before it', async () => {
  const board = readBoard('feb1/dca9/5678/4322');
  const tiles = [];
  for (let seed = 1; seed <= 6; seed++) {
    let game = engine.newGame({ board, goal: 65_536, seed });
    while (game.status === 'playing' && game.moveCount < 300) {
      game = game.move((await engine.analyze(game.board, { level: 'fast' })).best);
    }
    tiles.push(game.maxTile);
  }
  expect(tiles.filter((tile) => tile === 65_536).length).toBeGreaterThanOrEqual(3);
});

test('five large tiles are played from their table, in any order', async () => {
  for (const code of ['eda2/cb13/0012/0001', 'ed82/cb13/0012/0001', 'fdb2/c813/0012/0001']) {
    const { moves, exact } = await engine.analyze(readBoard(code));
    expect(moves[0].value).toBeGreaterThan(0.999);
    expect(exact).toBeUndefined();
  }
});

test('the chance of the next tile falls with each hard stage that is left', async () => {
  const codes = ['edc2/ba93/0012/0001', 'ed21/0012/0001/0000', 'fd21/0012/0001/0000'];
  const [near, far, furthest] = await Promise.all(
    codes.map(async (code) => (await engine.analyze(readBoard(code))).moves[0].reach),
  );
  expect(near).toBeGreaterThan(far);
  expect(far).toBeGreaterThan(0.7);
  expect(furthest).toBeGreaterThan(0.02);
  expect(furthest).toBeLessThan(0.1);
});
