import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createEngine, ReadError, readBoard, readLink, writeBoardCode } from '../../src/index.ts';
import { expectError } from '../game/helpers.ts';
import { printedBoards } from './printed-boards.ts';

const engine = await createEngine();
const codeOf = (text, options) => writeBoardCode(readBoard(text, options));

function refusalOf(text, options) {
  try {
    return readBoard(text, options);
  } catch (error) {
    if (error instanceof ReadError) return error.refusal;
    throw error;
  }
}

describe("2048EndgameTablebase's positions", () => {
  const WRAPPINGS = [
    (code) => code,
    (code) => `0x${code.toUpperCase()}\r\n`,
    (code) => `0x${code.replace(/^0+/, '')}ULL`,
    (code) => `My position:\n${code}\nWhat now?`,
    (code) => `# ${code}`,
    (code) => JSON.stringify({ board: code }),
    (code) => `https://example.org/#board=${code}`,
  ];

  test.each([
    ['0000100000001fff', '0000/1000/0000/189a', { kind: 'large-tiles', from: 1024, to: 256 }],
    ['00001000121f21ff', '0000/1000/1218/219a', { kind: 'large-tiles', from: 1024, to: 256 }],
    ['00001000000912ff', '0000/1000/0009/12ab', { kind: 'large-tiles', from: 2048, to: 1024 }],
    ['102114322fff3fff', '1021/1432/289a/3bcd', { kind: 'large-tiles', from: 8192, to: 256 }],
    ['1000000021ffffff', '1000/0000/2189/dcba', { kind: 'large-tiles', from: 8192, to: 256 }],
    ['ffff21ff12300100', 'dcba/2189/1230/0100', { kind: 'large-tiles', from: 8192, to: 256 }],
    ['fff8fff312000100', 'edc8/ba93/1200/0100', { kind: 'large-tiles', from: 16_384, to: 512 }],
    ['120f345f678fffff', '120/345/678', { kind: 'walls', rows: 3, cols: 3 }],
    ['ffff12003456ffff', '1200/3456', { kind: 'walls', rows: 2, cols: 4 }],
  ])('%s is %s however it comes, and the reader says why', (code, board, assumption) => {
    for (const wrap of WRAPPINGS) {
      const { game, assumed, assumptions } = engine.readInput(wrap(code));
      expect([writeBoardCode(game.board), codeOf(wrap(code))]).toEqual([board, board]);
      expect(assumed).toMatchObject([assumption]);
      expect(assumptions).toEqual([expect.stringMatching(/^Each f was read as/)]);
    }
    expect(readLink(`#board=${code}`).assumed).toMatchObject([assumption]);
  });

  test('a last row of f names both readings, as codes that open', () => {
    const [small, large] = ['0120/023a/149b', '0120/023a/149b/fedc'];
    for (const text of WRAPPINGS.map((wrap) => wrap('0120023a149bffff'))) {
      expectError(() => engine.readGame(text), 'ambiguous', `3×4 .*${small}\\).* 4×4 .*${large}`);
      expect(refusalOf(text).boards.map(writeBoardCode)).toEqual([small, large]);
    }
  });

  test.each(['1021/1432/2fff/3fff', '102114322121321f', '2048verse.com/p/10211432212132ff'])(
    'in %s, f is 32768',
    (code) => {
      const { game, assumed } = engine.readInput(code);
      expect([game.board[3][3], game.maxTile, assumed]).toEqual([32_768, 32_768, []]);
    },
  );
});

test.each([
  'https://2048verse.com/p/0010200043108652',
  'Stuck here: <https://www.2048verse.com/p/0010200043108652/?ref=1>.',
])('a 2048verse link opens under its rules: %s', (link) => {
  const { board, settings } = engine.readGame(link, { rules: '1024' });
  expect([writeBoardCode(board), settings.fourRate]).toEqual(['0010/2000/4310/8652', 0.1]);
});

test.each([
  ['[[np.int64(2), np.int64(0)], [np.int64(4), np.int64(2)]]', '10/21'],
  ['[np.float32(2.0), np.float32(0.0),\n np.float32(4.0), np.float32(2.0)]', '10/21'],
  ['[[tensor(2), tensor(0)], [tensor(4), tensor(2)]]', '10/21'],
  ['[[Some(2), None], [Some(4), Some(2)]]', '10/21'],
  ['# 2 0\n# 4 2', '10/21'],
  ['My board\n  # 2\t\n  # 4\t2\n', '10/21'],
  ['# The board:\n#\n# [[2, 0],\n#  [4, 2]]', '10/21'],
  ['> | 2 |   |\n> | 4 | 2 |\nWhat now?', '10/21'],
  ['// 2 .\n// 4 2', '10/21'],
  ['2 __\n4 2', '10/21'],
  ['[[2, __], [4, 2]]', '10/21'],
  ['__ __ __\n 2 __  4\n__ __ __', '000/102/000'],
  ['____ ____\n   2    4', '00/12'],
  ['+--+--+\n|__|__|\n| 2|__|\n+--+--+', '00/10'],
  [' ____ ____\n|  2 |    |\n|____|____|\n|  4 |  2 |\n|____|____|', '10/21'],
])('reads %j as %s', (text, code) => {
  expect(codeOf(text)).toBe(code);
});

test.each(['# 2 0\n# 4 2\n2 4\n4 8', '2 4 8\n# 2 4 8\n8 4 2'])(
  'rows that are only partly in a comment are refused: %j',
  (text) => {
    expect(refusalOf(text)).toHaveProperty('kind');
  },
);

test.each([
  ['8:0,0:0,\n2:1,4:0,\n[28:9]\n', 28],
  ['8:0,0:0,\r\n2:0,4:0,\r\n', 0],
])("2048.cpp's save opens: %j", (text, score) => {
  expect(engine.readGame(text)).toMatchObject({ board: readBoard('30/12'), score });
});

describe('with the option for exponents', () => {
  const exponents = true;

  test('a board printed in any style is read, or refused as ambiguous', () => {
    const samples = fc.sample(printedBoards({ damaged: false, exponents }), {
      seed: 3,
      numRuns: 600,
    });
    const doubtful = samples.filter(({ board, text }) => {
      const outcome = refusalOf(text, { exponents });
      if (outcome.kind !== 'two-readings') expect(outcome, text).toEqual(board);
      return outcome.kind;
    });
    expect(doubtful.length).toBeLessThan(12);
  });

  test('the score stays a score', () => {
    for (const text of ['Score: 12\nx 3\n11 1', '{"board":[[0,3],[11,1]],"score":12}']) {
      const game = engine.readGame(text, { exponents });
      expect([writeBoardCode(game.board), game.score]).toEqual(['03/b1', 12]);
    }
  });

  test.each(['0010/2000/4310/8652', '0x0010200043108652', '#board=2,0/4,8', '8:0,0:0,\n2:0,4:0,'])(
    '%j has a notation of its own',
    (text) => {
      expect(codeOf(text, { exponents })).toBe(codeOf(text));
    },
  );

  test('a face value is refused, as is an option that is no flag', () => {
    const message = /row 2, column 1: expected an exponent from 0 to 48, not 64/;
    expectError(() => readBoard('[[1,2],[64,0]]', { exponents }), 'invalid-board', message);
    expectError(() => readBoard('1 2/3 4', { exponents: 'yes' }), 'invalid-argument', /exponents/);
  });
});

test.each([
  ['2 4\n2 o', { kind: 'bad-cell', row: 2, column: 2, cell: 'o' }],
  ['[[2,4],[3,1]]', { kind: 'bad-cell', row: 2, column: 1, cell: '3' }],
  ['2 4 8\n2 4', { kind: 'ragged-row', row: 2, cells: 2, expected: 3 }],
  ['0,2,\n4,0,', { kind: 'two-readings', boards: ['010/200', '01/20'].map(readBoard) }],
  ['0x12\n0x21', { kind: 'several-boards' }],
  ['%PDF-1.7\n', { kind: 'foreign-file', file: 'document' }],
  ['step,move\n1,left\n2,up', { kind: 'game-log' }],
  ['Dear diary, hello', { kind: 'no-board' }],
])('the refusal of %j is data too', (text, refusal) => {
  expect(refusalOf(text)).toEqual(refusal);
});
