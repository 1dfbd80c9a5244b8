import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngine, writeGame } from '../../src/index.ts';
import { actions, gameOptions, playTo, view } from './helpers.ts';

const engine = await createEngine();

test('undo and redo walk through every position of a long game', () => {
  const line = [engine.newGame({ size: 6, seed: 4 })];
  while (line.length <= 1300) line.push(playTo(line.at(-1), line.length));
  const seen = ({ board, score, moveCount, lastStep }) => ({ board, score, moveCount, lastStep });
  let game = line.at(-1);
  for (const expected of line.toReversed()) {
    expect(seen(game)).toEqual(seen(expected));
    expect(seen(line.at(-1).at(expected.moveCount))).toEqual(seen(expected));
    game = game.undo();
  }
  expect(game.undo()).toBe(game);
  for (const expected of line) {
    expect(seen(game)).toEqual(seen(expected));
    game = game.redo();
  }
  expect(game.redo()).toBe(game);
});

test('undo works after a loss and marks the game, and a new move drops what was undone', () => {
  const lost = playTo(engine.newGame({ size: 3, seed: 1 }), 1000);
  expect(lost).toMatchObject({ status: 'lost', assisted: false });
  expect(lost.undo()).toMatchObject({ status: 'playing', assisted: true, canRedo: true });
  expect(lost.undo().redo()).toMatchObject({ status: 'lost', assisted: true });
  expect(lost.at(5)).toMatchObject({ assisted: false, canRedo: true });
  expect(playTo(lost.at(5), 6)).toMatchObject({ assisted: true, canRedo: false });
});

test('no game changes when others branch from it', () => {
  const check = (options, script) => {
    const games = [engine.newGame(options)];
    const records = [writeGame(games[0])];
    for (const [pick, action] of script) {
      games.push(action(games[pick % games.length]));
      records.push(writeGame(games.at(-1)));
    }
    expect(games.map((game) => writeGame(game))).toEqual(records);
    expect(records.map((record) => view(engine.readGame(record)))).toEqual(games.map(view));
  };
  const script = fc.array(fc.tuple(fc.nat(), actions), { minLength: 10, maxLength: 30 });
  fc.assert(fc.property(gameOptions, script, check), { seed: 2, numRuns: 40 });
});

test('a game, its settings and its board cannot be written to', () => {
  const game = engine.newGame();
  for (const part of [game, game.settings, game.settings.size, game.board, game.board[0]]) {
    expect(Object.isFrozen(part)).toBe(true);
  }
});

test('turns give each move with the board it was played on, placed tiles included', () => {
  let game = playTo(engine.newGame({ size: 6, seed: 5 }), 100);
  for (let count = 0; count < 300; count++) game = game.place(0, count % 2 ? 64 : 128);
  const edited = game;
  game = playTo(game, 200);

  const turns = [...game.turns()];
  expect(turns).toHaveLength(200);
  expect(turns[100].board).toEqual(edited.board);
  for (const [index, { board, direction, tile }] of turns.entries()) {
    expect(game.at(index).board).toEqual(board);
    expect(game.at(index).redo().lastStep).toMatchObject({ direction, tile });
  }
  expect([...game.turns(99, 102)]).toEqual(turns.slice(99, 102));
  expect([...game.at(150).turns(140, 999)]).toEqual(turns.slice(140, 150));
});
