import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createEngine, readBoard, writeBoardCode, writeGame } from '../../src/index.ts';
import { expectError, playTo, sizes } from '../game/helpers.ts';

const engine = await createEngine();
const summary = (game) => [game.moveCount, game.score, writeBoardCode(game.board)];

describe('the current format', () => {
  test('places two tiles, then plays moves, whatever their times', () => {
    expect(engine.readGame('4x4-1_00000g').board).toEqual(readBoard('1100/0000/0000/0000'));
    // Right, with an unknown time, then a 4 in the second row of two.
    const game = engine.readGame('2x3-any tag_00000g¾û7');
    expect(summary(game)).toEqual([1, 4, '002/200']);
    expect(game.settings).toMatchObject({ rules: '2048', fourRate: 0.1 });
  });

  test("keeps each move's time, for as long as the game follows the replay", () => {
    const text = '2x3-1_a00b0g¾û7Ä0i';
    const game = engine.readGame(text);
    expect(writeGame(game, 'verse')).toBe(text);
    expect(writeGame(game.undo(), 'verse')).toBe(text.slice(0, -3));
    const other = game.undo().move('up', { index: 3, value: 2 });
    expect(writeGame(other, 'verse')).toBe(`${text.slice(0, -3)}010`);
  });

  test('round-trips every move and tile', () => {
    const check = (size, seed, moves) => {
      const game = playTo(engine.newGame({ size, seed }), moves);
      const text = writeGame(game, 'verse');
      for (const input of [text, Buffer.from(text, 'latin1'), Buffer.from(text, 'utf8')]) {
        const read = engine.readGame(input);
        expect([...read.turns()]).toEqual([...game.turns()]);
        expect(summary(read)).toEqual(summary(game));
        expect(writeGame(engine.readGame(writeGame(read)), 'verse')).toBe(text);
      }
    };
    fc.assert(fc.property(sizes(8), fc.nat(), fc.nat(100), check), { seed: 5, numRuns: 60 });
  });

  test('a game that went past its goal is played on', async () => {
    let game = engine.newGame({ seed: 1, goal: null });
    while (game.maxTile < 2048) {
      const { best } = await engine.analyze(game.board, { level: 'fast', evaluator: 'heuristic' });
      game = best ? game.move(best) : engine.newGame({ seed: game.settings.seed + 1, goal: null });
    }
    const reopen = (written) => engine.readGame(writeGame(written, 'verse'));
    expect(reopen(game.undo()).goal).toBe(2048);
    expect(reopen(game)).toMatchObject({ goal: null, score: game.score, assisted: false });
  });

  test.each([
    ['4x4-1_00000g000', 'illegal-move', /move 1 is impossible: nothing can move up/],
    ['4x4-1_00000g003002', 'illegal-move', /move 2 .* \(row 1, column 1\) is taken/],
    ['4x4-1_00000g053', 'illegal-move', /move 1 .* \(row 6, column 1\) is off the board/],
    ['4x4-1_00000g00b', 'illegal-move', /move 1 .* neither a 2 nor a 4/],
    ['4x4-1_000000', 'illegal-move', /opening tile 2 .* taken/],
    ['4x4-1_00000g00', 'unreadable', /move 1 is cut short/],
    ['4x4-1_00000g0\x1b3', 'unreadable', /move 1 has the stray character "\ufffd"/],
    ['4x4-1_000', 'unreadable', /two opening tiles/],
    ['9x9-1_00000g', 'invalid-board', /9×9.* 2 to 8/],
  ])('refuses %j', (text, code, message) => {
    expectError(() => engine.readGame(text), code, message);
  });

  test.each([
    [engine.newGame({ size: 9 }), /9×9 board/],
    [engine.readGame('2 4 / 8 .'), /starts from a position/],
    [playTo(engine.newGame(), 3).place(0, 64), /placed by hand after move 3/],
  ])('refuses to write what it cannot hold: %#', (game, reason) => {
    expectError(() => writeGame(game, 'verse'), 'unrepresentable', reason);
  });
});

describe('the old format', () => {
  const text = readFileSync(new URL('../fixtures/verse-old-4x4.txt', import.meta.url), 'utf8');
  const records = text.slice('replay_'.length);

  test.each(['replay_', 'replay:', 'replay', 'replay_4x4', 'replay4x4'])(
    'opens after %s',
    (header) => {
      const game = engine.readGame(header + records);
      expect(summary(game)).toEqual([670, 11460, '2812/3651/45a4/1232']);
      expect(game.status).toBe('lost');
    },
  );

  test('takes a separator that is really the first tile for a tile', () => {
    expect(records[0]).toBe(':');
    expect(engine.readGame(`replay${records}`).moveCount).toBe(670);
  });

  test('reads ƒ as Windows saves it', () => {
    const bytes = Buffer.from(text.replaceAll('ƒ', '\x83'), 'latin1');
    expect(engine.readGame(bytes).moveCount).toBe(670);
  });

  test('keeps a space at either end as a record', () => {
    expect(summary(engine.readGame('replay_2x2 !\r\n'))).toEqual([0, 0, '10/10']);
    expect(summary(engine.readGame('replay_2x2$% \n  \n'))).toEqual([1, 4, '12/00']);
  });

  test('names the first impossible move', () => {
    expectError(() => engine.readGame(`${text}!`), 'illegal-move', /^move 671 /);
    expectError(() => engine.readGame(`${text} `), 'illegal-move', /^move 671 .*space at the end/);
    expectError(() => engine.readGame('replay_ !€'), 'unreadable', /move 1 .* "€"/);
  });
});
