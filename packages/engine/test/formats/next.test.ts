import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngine, DIRECTIONS, LIMITS, readBoard, writeBoardCode } from '../../src/index.ts';
import { expectError, playTo, sizes } from '../game/helpers.ts';

const engine = await createEngine();
const sample = readFileSync(new URL('../fixtures/next-two-moves.txt', import.meta.url), 'utf8');
const summary = (game) => [game.moveCount, game.score, writeBoardCode(game.board), game.assisted];

function seal(...parts) {
  const bytes = Buffer.concat(['RPL1', ...parts].map((part) => Buffer.from(part)));
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(bytes));
  return `REPLAY_v1RPL_B64_${Buffer.concat([bytes, checksum]).toString('base64')}`;
}

const number = (value) =>
  value < 128 ? [value] : [128 + (value % 128), ...number(Math.floor(value / 128))];
/** Two rows of three, opening with `2 2 .` above an empty row. */
const OPENING = [0x23, 0, 2, 0, 1];
/** Left, then a 4 in the last cell. */
const LEFT = [3 | (5 << 2) | 0x40, 9];
/** Right, then a 2 in the first cell. */
const RIGHT = [1, 9];
/** `8 . .` above `. . 2048`. */
const BOARD = [0x82, 3, 0, 0, 11 << 1];

const mode = (key) => [0x83, 1, key.length, ...Buffer.from(key)];

test('opens the sample', () => {
  expect(summary(engine.readGame(sample))).toEqual([2, 4, '2000/0000/0000/2001', false]);
  expectError(() => readBoard(sample), 'unreadable', /recorded game/);
});

test('gives every move and tile of a game on any board', () => {
  const check = (size, seed, moves) => {
    const game = playTo(engine.newGame({ size, seed }), moves);
    const opening = game
      .at(0)
      .board.flat()
      .flatMap((tile, cell) => (tile ? number(cell * 2 + (tile >> 2)) : []));
    const records = [...game.turns()].flatMap(({ direction, tile: { index, value } }, move) => {
      const way = DIRECTIONS.indexOf(direction);
      const record =
        index < 16
          ? [way | (index << 2) | ((value >> 2) << 6)]
          : [0x85, way, ...number(index), value >> 2];
      return [...record, ...number(move * 997)];
    });
    const header = [(size.rows << 4) | size.cols, 9, 2, ...number(1_800_000_000_000)];
    expect([...engine.readGame(seal(header, opening, records, [0x84])).turns()]).toEqual([
      ...game.turns(),
    ]);
  };
  fc.assert(fc.property(sizes(12), fc.nat(), fc.nat(60), check), { seed: 10, numRuns: 50 });
});

test.each([
  ['an undo', [RIGHT, [0x80, 5], LEFT], [1, 4, '200/002', true]],
  ['several undos', [LEFT, RIGHT, [0x81, 2, 5], RIGHT], [1, 4, '102/000', true]],
  ['a board to start from', [BOARD, RIGHT], [1, 0, '103/00b', false]],
  ['a board in mid-game', [LEFT, BOARD, RIGHT], [2, 4, '103/00b', true]],
  ['a board that is undone', [LEFT, BOARD, [0x80, 5]], [0, 0, '110/000', true]],
  ['extensions', [[0x83, 2, 4], 'pow2', [0x83, 100, 2, 0x80, 0], LEFT], [1, 4, '200/002', false]],
])('follows %s', (_, records, expected) => {
  expect(summary(engine.readGame(seal(OPENING, ...records)))).toEqual(expected);
});

test.each([
  ['standard_4x4_pow2_no_undo', { fourRate: 0.1, goal: null }],
  ['practice', { fourRate: 0.1 }],
  ['spawn95_4x4_pow2_undo', { fourRate: 0.05 }],
  ['spawn80_4x4_pow2_undo', { fourRate: 0.2 }],
  ['capped_4x4_pow2_64_no_undo', { fourRate: 0.1, goal: 64 }],
])('takes its rules from the mode %s, wherever that stands', (key, settings) => {
  for (const text of [seal(OPENING, mode(key), LEFT), seal(OPENING, LEFT, mode(key))]) {
    expect(engine.readInput(text)).toMatchObject({ game: { settings }, assumptions: [] });
  }
});

test('a whole game at 50% fours is read as one', () => {
  const text = readFileSync(new URL('../fixtures/next-half-fours.txt', import.meta.url));
  expect(engine.readGame(text)).toMatchObject({ moveCount: 165, settings: { fourRate: 0.5 } });
});

test("a player's own share of 4s is counted, and the reader is told", () => {
  const { game, assumptions } = engine.readInput(
    seal(OPENING, mode('spawn_custom_4x4_pow2_undo'), LEFT, RIGHT),
  );
  expect(game.settings.fourRate).toBe(0.5);
  expect(assumptions).toEqual([expect.stringMatching(/taken as 50%, since 1 of its 2 new/)]);
});

test.each('obstacle stone item diag dirlock5 fib nox combo gravity constructor'.split(' '))(
  'refuses the mode %s by name, before any move is judged',
  (word) => {
    const text = seal(OPENING, [0, 9], mode(`${word}_4x4_pow2`));
    expectError(() => engine.readGame(text), 'unreadable', `variant: .* mode "${word}_4x4`);
  },
);

test.each([
  ['REPLAY_v1RPL_B64_UlBMMUQAAgABgwgBCD8FZEMjpg==', 'unreadable', /larger than 4, .* move 1/],
  [seal([0x23, 16, 2, 0, 1]), 'unreadable', /unknown flags/],
  [sample.replace('AgAB', 'AgAC'), 'unreadable', /checksum/],
  [sample.slice(0, 33), 'unreadable', /cut short/],
  [sample.replace('UQA', 'U*A'), 'unreadable', /not Base64/],
  [seal(OPENING, [0x83, 2, 9], 'fibonacci'), 'unreadable', /variant: it has "fibonacci" tiles/],
  [seal(OPENING, [0x85, 4, 5, 0, 9]), 'unreadable', /diagonal moves, the first at move 1/],
  [seal(OPENING, LEFT, [0x81, 2, 5]), 'unreadable', /undoes more moves/],
  [seal(OPENING, [0x86]), 'unreadable', /unknown kind/],
  [seal(OPENING, [3]), 'unreadable', /cut short/],
  [seal([0x23, 0, 0]), 'unreadable', /no tile/],
  [seal([0x23, 0, 2, 1, 1]), 'illegal-move', /opening tile 2/],
  [seal(OPENING, [0, 9]), 'illegal-move', /move 1 is impossible: nothing can move up/],
  [seal(OPENING, [0x85, 3, ...number(261), 0, 9]), 'illegal-move', /move 1 .* off the board/],
  [seal([0xdd, 0, 2, 0, 1]), 'invalid-board', /13×13/],
])('refuses damage and variants: %#', (text, code, message) => {
  expectError(() => engine.readGame(text), code, message);
});

test('refuses more moves than a game can have', () => {
  const text = seal(OPENING, Buffer.alloc(2 * (LIMITS.maxMoves + 1)));
  expectError(() => engine.readGame(text), 'limit-exceeded', /at most 5,000,000 moves/);
});
