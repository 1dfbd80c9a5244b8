import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createEngine, readBoard, SPAWNERS, writeBoardCode, writeGame } from '../../src/index.ts';
import { playTo } from './helpers.ts';

const wasm = await createEngine({ backend: 'wasm' });
const ts = await createEngine({ backend: 'ts' });
const share = (items, matches) => items.filter(matches).length / items.length;

test('a cell freed by a merge gets new tiles as often as any other', () => {
  const board = [
    [2, 2, 8],
    [4, 0, 0],
  ];
  const tiles = Array.from({ length: 6000 }, (_, seed) => {
    return wasm.newGame({ board, seed }).move('left').lastStep.tile;
  });
  for (const cell of [2, 4, 5]) {
    expect(Math.abs(share(tiles, ({ index }) => index === cell) - 1 / 3)).toBeLessThan(0.025);
  }
});

test.each([0, 0.1, 0.5, 1])('the share of 4s within one game is %d', (fourRate) => {
  const turns = [...playTo(wasm.newGame({ size: 12, fourRate, seed: 3 }), 8000).turns()];
  expect(turns).toHaveLength(8000);
  expect(Math.abs(share(turns, ({ tile }) => tile.value === 4) - fourRate)).toBeLessThan(0.02);
});

test('a seed gives the game that it always has, since people share seeds', () => {
  const codes = [1, 2 ** 32 + 1].map((seed) =>
    writeBoardCode(playTo(ts.newGame({ seed }), 40).board),
  );
  expect(codes).toMatchInlineSnapshot(`
    [
      "1222/2451/4101/1300",
      "0010/3400/1252/3232",
    ]
  `);
});

test.each([wasm, ts])('hard and evil deal the tiles of the first release on $backend', (engine) => {
  // Written by that release, and never to be updated. A tile is its cell, with a star for a 4.
  const file = readFileSync(new URL('../fixtures/spawned-games.jsonl', import.meta.url), 'utf8');
  const games = file.trim().split('\n').map(JSON.parse);
  expect(games).toHaveLength(26);
  for (const { start, tiles, ...options } of games) {
    const game = playTo(engine.newGame({ ...options, board: readBoard(start), goal: null }), 300);
    const dealt = [...game.turns()].map(({ tile }) => tile.index + (tile.value === 4 ? '*' : ''));
    expect(dealt.join(' '), `${options.spawner} from ${start}`).toBe(tiles);
  }
});

test.each(SPAWNERS)(
  '%s tiles are the same on both backends, after undo and after loading',
  (spawner) => {
    const options = { spawner, seed: 11, size: 5 };
    const whole = playTo(wasm.newGame(options), 40);
    expect(whole.moveCount).toBe(40);
    expect(writeGame(playTo(ts.newGame(options), 40))).toBe(writeGame(whole));

    const [{ direction }] = whole.turns(39);
    const before = whole.undo();
    const reopened = ts.newGame({ ...before.settings, board: before.board });
    for (const game of [before, ts.readGame(writeGame(before)), reopened]) {
      expect(game.move(direction).board).toEqual(whole.board);
    }
  },
);

test('evil kills where it can, whatever the seed', () => {
  const board = [
    [8, 16, 32],
    [64, 128, 4],
    [0, 256, 512],
  ];
  for (let seed = 0; seed < 10; seed++) {
    expect(wasm.newGame({ board, seed, spawner: 'evil', fourRate: 0.9 }).move('left').status).toBe(
      'lost',
    );
  }
});

test('hard is evil for a quarter of the tiles, and random for the rest', () => {
  const { board } = playTo(wasm.newGame({ seed: 2 }), 12);
  const [direction] = wasm.legalMoves(board);
  const next = (spawner, seed) =>
    writeBoardCode(wasm.newGame({ board, spawner, seed }).move(direction).board);
  const evil = next('evil', 0);
  const seeds = Array.from({ length: 1500 }, (_, seed) => seed);
  const telling = seeds.filter((seed) => next('random', seed) !== evil);
  const others = telling.filter((seed) => next('hard', seed) !== evil);
  expect(Math.abs(others.length / telling.length - 0.75)).toBeLessThan(0.04);
  expect(others.filter((seed) => next('hard', seed) !== next('random', seed))).toEqual([]);
});
