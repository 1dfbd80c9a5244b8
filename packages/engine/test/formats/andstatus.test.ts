import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createEngine, LIMITS, writeBoardCode } from '../../src/index.ts';
import { expectError, playTo } from '../game/helpers.ts';

const engine = await createEngine();
const sample = readFileSync(
  new URL('../fixtures/andstatus-two-moves.json', import.meta.url),
  'utf8',
);
const summary = (game) => [game.moveCount, game.score, writeBoardCode(game.board)];

const position = (board, score) => ({
  pieces: board.flat().map((tile) => tile && Math.log2(tile)),
  score,
});

/** A game from a loaded position, with half its score, as older files have it. */
function share(game, between) {
  const side = game.board.length;
  const plies = [...game.turns()].flatMap(({ direction, tile: { index, value } }) => [
    { moves: [], player: 'user', ply: direction },
    {
      moves: [
        {
          move: 'place',
          first: { piece: value / 2, square: { x: index % side, y: Math.floor(index / side) } },
        },
      ],
    },
  ]);
  return [
    {
      note: 'a } or a "{"',
      finalBoard: position(game.board, game.score / 2),
      type: 'org.andstatus.game2048:GameRecord:2',
    },
    {
      moves: [{ move: 'load', board: position(game.at(0).board, 0) }],
      player: 'composer',
      ply: 'load',
    },
    ...plies,
  ]
    .map((object) => JSON.stringify(object))
    .join(between);
}

test('opens the sample, which starts with one tile', () => {
  const game = engine.readGame(sample);
  expect(summary(game)).toEqual([2, 4, '2000/0000/0000/0002']);
  expect(writeBoardCode(game.at(0).board)).toBe('0100/0000/0000/0000');
  expect(game).toMatchObject({ assisted: false, settings: { fourRate: 0.1 } });
});

test.each([
  [3, 20, '\n'],
  [8, 10_000, ''],
])('plays a %i-wide game of %i moves, and counts its score again', (size, moves, between) => {
  const game = playTo(engine.newGame({ size, seed: 3, goal: null }), moves);
  const text = share(game, between);
  expect(text.length > LIMITS.maxBoardBytes).toBe(size === 8);
  expect(summary(engine.readGame(text))).toEqual(summary(game));
});

test.each([
  [sample.slice(0, -9), 'unreadable', /not valid JSON/],
  [sample.slice(0, sample.lastIndexOf('{"seconds"')), 'unreadable', /move 2 lacks its new tile/],
  [
    sample.slice(0, sample.lastIndexOf('{"seconds":1')),
    'unreadable',
    /not lead to its final board/,
  ],
  [sample.replace('GameRecord:2', 'GameRecord:3'), 'unreadable', /andstatus game in a version/],
  [sample.replace('"left"', '"back"'), 'unreadable', /move 1 is "back"/],
  [sample.replace('"left"', '"up"'), 'illegal-move', /move 1 is impossible: nothing can move up/],
  [sample.replace('"x":3,"y":3', '"x":4,"y":2'), 'illegal-move', /new tile of move 2/],
  [sample.replace('[2,0,', '[2,'), 'invalid-board', /square number of pieces/],
  [sample + '['.repeat(LIMITS.maxNesting + 1), 'limit-exceeded', /nested/],
])('refuses damage: %#', (text, code, message) => {
  expectError(() => engine.readGame(text), code, message);
});
