import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createEngine, KibitzError, readBoard, writeBoardCode } from '../../src/index.ts';
import { expectError } from '../game/helpers.ts';
import { boards, printedBoards } from './printed-boards.ts';

const engine = await createEngine();
const BOARD = [
  [0, 2, 0],
  [0, 0, 0],
  [1024, 16, 0],
];

test.each([
  '0 2 0\n0 0 0\n1024 16 0',
  '  .  2  . / - - - / 1,024 16 _ /',
  ',2,\n,,\n1024,16,',
  ', 2, \n, , \n1024, 16, ',
  '"","2",""\n"0","0","0"\n"1,024","16",""',
  ';2,0;\n;;\n1.024;16;',
  '\t2\t\n\t\t\n1,024\t16\t\n',
  '\t0 2 0\n\t\n\t0 0 0\n\t1024 16 0',
  '0|2|0\n0|0|0\n1 024|16|0',
  '| | 2 | |\n|---|:-:|---|\n| | | |\n| 1k | 16 | |',
  '+--+--+--+\n|  | 2|  |\n+--+--+--+\n|  |  |  |\n+--+--+--+\n|1024|16|  |\n+--+--+--+',
  'Score: 8\n┌──┬──┬──┐\n│  │ 2│  │\n├──┼──┼──┤\n│  │  │  │\n├──┼──┼──┤\n│1024│16│  │\n└──┴──┴──┘',
  'Game 2 of 12/03/2026\n======\n\n0 2 0\n\n0 0 0\n1024 16 0\n\n',
  '2048\n0 2 0\n0 0 0\n1024 16 0',
  '[draft]\n0 2 0\n0 0 0\n1024 16 0',
  'My board,,\n0,2,0\n0,0,0\n1.024E+03,16.0,0',
  '```text\n0 2 0\n0 0 0\n1024 16 0\n```',
  '０，２，０\n0\u00a00\u00a00\n1\u202f024 16 0',
  '0 2 0 0 0 0 1024 16 0',
  '0,2,0,,,,1024,16,',
  '0 2 0; 0 0 0; 1024 16 0',
  '0\n2\n0\n0\n0\n0\n1024\n16\n0',
  '[[0,2,0],[0,0,0],[1024,16,0]]',
  '// my board\n[\n  [null, "2", 0],\n  [0, 0, 0],\n  [1024, 16, 0],\n]',
  '[0,2,0,0,0,0,1024,16,0]',
  '{"board":[[0,2,0],[0,0,0],[1024,16,0]],"best":"up"}',
  '010000A40',
  'Now\n010\n000\na40',
  "'010/000/a40'",
  'My board:\n010\n000\na40\n',
  'board\n010/000/a40\nthanks',
  '12:30\nScore: 4\nx 2 x\nx x x\n1024 16 x\nBest: 2048',
  'Rules: 5 x 5\n0 *2 0\n0 0 0\n(1024) **16** 0',
  '[    ][ 2][ ]\n[    ][  ][ ]\n[1024][16][ ]',
  '│    ││  2││ │\n│    ││   ││ │\n│1024││ 16││ │',
  '| | | |\n|-|-|-|\n| |2| |\n| | | |\n|1024|16| |',
  'np.array([[0., 2., 0.],\n [0., 0., 0.],\n [1024., 16., 0.]], shape=(3, 3), dtype=np.float32)',
  'let b: [[u32; 3]; 3] = [[0, 2, 0], [0, 0, 0], [1024, 16, 0]];',
  'new int[][] {{0, 2, 0}, {0, 0, 0}, {1024, 16, 0}}',
  '[array([0, 2, 0]), array([0, 0, 0]), array([1024, 16, 0])]',
  "{'board': [[None, 2, None], [None, None, None], [1024, 16, None]], 'score': 8}",
  'Uint16Array(9) [\n 0, 2, 0, 0, 0,\n 0, 1024, 16, 0\n]',
  '(3) [Array(3), Array(3), Array(3)]\n0: (3) [0, 2, 0]\n1: (3) [0, 0, 0]\n2: (3) [1024, 16, 0]',
  '1) My board (move 16)\n[[0,2,0],[0,0,0],[1024,16,0]]',
  'https://example.org/#seed=1\n0 2 0\n0 0 0\n1024 16 0',
])('reads %j', (text) => {
  expect(readBoard(text)).toEqual(BOARD);
});

test.each([
  ['2 4 8\n2 4', 'invalid-board', /row 2 has 2 cells, but row 1 has 3/],
  ['2 4\n2 6', 'invalid-board', /row 2, column 2: .* not 6/],
  ['2 o 4\n0 0 0\n0 0 0', 'invalid-board', /row 1, column 2: .* not "o"/],
  ['2,o,,\n2,,,\n4,,,\n8,,,', 'invalid-board', /row 1, column 2: .* not "o"/],
  ['empty empty 2\n2 4 8\n4 8 2', 'invalid-board', /row 1, column 1: .* not "empty"/],
  ['my board so far is 2 0\n0 4\n8 2', 'invalid-board', /row 1, column 1/],
  ['4 4\n0 2 0\n0 0 0\n8', 'invalid-board', /row 2 has 3 cells/],
  ['[[2],[2,4],[2,4]]', 'invalid-board', /row 1 must have 2 to 12 cells/],
  ['[[2,4],[2,4],8]', 'unreadable', /brackets/],
  [',,\n,0,2\n,4,0', 'ambiguous', /\(3×3.* or .*\(2×2/],
  ['010\n000\na40\nbye', 'ambiguous', /\(4×3.* or .*\(3×3/],
  ['   2   4       8\n       2   4   8', 'ambiguous', /with or without empty cells/],
  ['0x12\n0x21', 'ambiguous', /several boards/],
  ['2345/1679\n2345/1678', 'ambiguous', /several boards/],
  ['a012/0134/2456/1231\n2 4\n4 2', 'ambiguous', /several boards/],
  ['lO24 5l2 l28 G4\n2 4 8 16\n0 2 4 8\n0 0 2 4', 'ambiguous', /3×4 .* 4×4 .*"lO24 5l2/],
  ['2 4 8\n0 2 4\nlOZq SlZ lZ8', 'ambiguous', /2×3 .* 3×3 .*"lOZq/],
  ['[[3,1,0,0],[0,2,0,0],[0,0,0,0],[0,0,0,1]]', 'invalid-board', /not 3; .* like exponents/],
  ['0 1\n2 2', 'invalid-board', /not 1; .* like exponents/],
  ['3 2\n64 1', 'invalid-board', /not 3$/],
  ['null', 'unreadable', /no known board or game/],
  ['2,n/a\n2,4', 'invalid-board', /row 1, column 2: .* not "n\/a"/],
  ['#DIV/0!,2\n2,4', 'invalid-board', /row 1, column 1: .* not "#DIV/],
  ['2 -4\n0 0', 'invalid-board', /row 1, column 2/],
  ['2 2,000\n0 0', 'invalid-board', /row 1, column 2: .* not "2,000"/],
  ['2 9007199254740993\n0 0', 'invalid-board', /row 1, column 2: .* 2\^48/],
  ['2 4\n0 0\nthe end', 'invalid-board', /row 3/],
  ['2 4 8', 'invalid-board', /square number of values.* not 3/],
  ['EDC1BA918761111', 'invalid-board', /square number of digits.* not 15/],
  ['0'.repeat(169), 'invalid-board', /2 to 12 rows, not 13/],
  ['1024\n2048\n4096\n8192', 'ambiguous', /board code \(4×4.* or as one value to a line \(2×2/],
  ['0,2,\n4,0,', 'ambiguous', /\(2×3.* or .*\(2×2/],
  ['Board,\n,\n0,2\n4,0', 'ambiguous', /\(3×2.* or .*\(2×2/],
  ['|2|4|\n|-|-|\n|8|2|', 'ambiguous', /\(3×2.* or .*rule \(2×2/],
  ['2 0 0 0 0 0 0 0; 0 0 0 0 0 0 0 4', 'ambiguous', /\(4×4.* or .*\(2×8/],
  ['Score: 0\n2 .\n. .\nScore: 4\n4 .\n. .', 'ambiguous', /several boards/],
  [' \n', 'unreadable', /no board or game/],
  ['Dear diary, hello', 'unreadable', /no known board or game/],
  ['[[2,4],[2', 'unreadable', /not valid JSON/],
  ['{"name":"x"}', 'unreadable', /neither/],
  ['4x4-1_00000g', 'unreadable', /recorded game/],
])('refuses %j', (text, code, message) => {
  expectError(() => readBoard(text), code, message);
});

describe("a whole game's log", () => {
  const cells = [2, 0, 0, 0, 4, 2, 0, 0, 8, 4, 0, 0, 16, 8, 2, 0];
  const board = [0, 4, 8, 12].map((at) => cells.slice(at, at + 4));
  const LOGS = {
    'CSV with moves': (turns) => `step,move,score\n${turns.map((n) => `${n},3,8`).join('\n')}`,
    'CSV of cells': (turns) => turns.map((n) => [n, ...cells]).join('\n'),
    'a JSON list of boards': (turns) =>
      JSON.stringify(
        turns.map(() => board),
        null,
        1,
      ),
    'a JSON list of turns': (turns) => JSON.stringify(turns.map(() => ({ board, to: 'left' }))),
    'JSON lines': (turns) => turns.map(() => JSON.stringify({ cells, key: 2 })).join('\n'),
    'a JSON object': (turns) => JSON.stringify({ seed: 1, moves: turns }),
  };

  test.each(Object.entries(LOGS))('is named as one, short or long: %s', (_, write) => {
    for (const length of [6, 50_000]) {
      const text = write(Array.from({ length }, (_, turn) => turn));
      expectError(() => engine.readGame(text), 'unreadable', /looks like a whole game/);
    }
  });

  test('that has a board gives that, and says what was left out', () => {
    const { game, assumptions } = engine.readInput(JSON.stringify({ board, moves: ['left'] }));
    expect(game.board).toEqual(board);
    expect(assumptions).toEqual([expect.stringContaining('not its "moves"')]);
  });
});

const SAMPLES = readFileSync(new URL('../fixtures/boards.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** The board, or the code of the refusal. */
function outcome(text) {
  try {
    return readBoard(text);
  } catch (error) {
    if (error instanceof KibitzError) return error.code;
    throw error;
  }
}

test.each(SAMPLES)('is right about $what', ({ text, board, mayRefuse }) => {
  const refusals = board ? ['ambiguous'] : ['ambiguous', 'unreadable'];
  expect([...(board ? [readBoard(board)] : []), ...(mayRefuse ? refusals : [])]).toContainEqual(
    outcome(text),
  );
});

test('a board printed in any style gives that board, unless it has a second reading', () => {
  const samples = fc.sample(printedBoards({ damaged: false }), { seed: 8, numRuns: 1500 });
  for (const { board, text } of samples) {
    expect([board, 'ambiguous'], text).toContainEqual(outcome(text));
  }
  expect(samples.filter(({ text }) => outcome(text) === 'ambiguous').length).toBeLessThan(15);
});

test('a damaged board is refused, or read as it was, and never as another', () => {
  const check = ({ board, text }) => {
    expect([board, 'ambiguous', 'invalid-board', 'unreadable', 'limit-exceeded']).toContainEqual(
      outcome(text),
    );
  };
  fc.assert(fc.property(printedBoards({ damaged: true }), check), { seed: 9, numRuns: 1500 });
});

test.each([
  ['2 2\n0 2\n4 0\n512\n', 512],
  ['0 2\n4 0\nscore 1,500 max 4', 1500],
  ['{ board: [[0, 2], [4, 0]], score: 12 }', 12],
])('takes the score from %j', (text, score) => {
  expect(engine.readGame(text)).toMatchObject({ board: readBoard('01/20'), score });
});

test('a title with numbers in it is no row, even with as many words', () => {
  expect(readBoard('Game 2 move 16\n2 . . .\n. . . 4')).toHaveLength(2);
});

test("plain mode's transcript gives its last board and score", () => {
  const print = (score, rows) => `Score: ${score}\n${rows}\n\n`;
  const text = `Welcome to 1024! Keys: w/a/s/d\n\n${print(0, '2 2\n. .')}1. Your move: a\n${print(4, '4 .\n. 2')}2. Your move: `;
  expect(engine.readGame(text)).toMatchObject({
    board: [
      [4, 0],
      [0, 2],
    ],
    score: 4,
  });
});

test('any board reads back from any separator and empty mark', () => {
  const check = (board, separator, empty, between) => {
    fc.pre(empty !== '' || /^[\t,;]$/.test(separator));
    const rows = board.map((row) => row.map((value) => value || empty).join(separator));
    expect(readBoard(rows.join(between))).toEqual(board);
    expect(readBoard(JSON.stringify(board))).toEqual(board);
  };
  const separators = fc.constantFrom(' ', '   ', '\t', ',', ', ', ';', '|', ' | ');
  const empties = fc.constantFrom('0', '.', '-', '_', '');
  const breaks = fc.constantFrom('\n', '\r\n', '/', ' / ');
  fc.assert(fc.property(boards(48), separators, empties, breaks, check), { seed: 6, numRuns: 600 });
});

describe('a board code', () => {
  test('holds exponents, row by row', () => {
    expect(readBoard('EDC1BA9187611110')[0]).toEqual([16384, 8192, 4096, 2]);
  });

  test('round-trips', () => {
    const check = (board) => {
      expect(readBoard(writeBoardCode(board))).toEqual(board);
      expect(readBoard(writeBoardCode(board).toUpperCase())).toEqual(board);
    };
    fc.assert(fc.property(boards(35), check), { seed: 7 });
  });

  test('ends at 2^35', () => {
    expectError(
      () =>
        writeBoardCode([
          [2 ** 36, 0],
          [0, 0],
        ]),
      'unrepresentable',
      /2\^36/,
    );
  });
});

describe("the original 2048's save", () => {
  const text = readFileSync(
    new URL('../fixtures/original-save.json', import.meta.url),
    'utf8',
  ).trim();

  test.each([text, `'${text}'`, `"${text}"`, JSON.stringify(text)])(
    'opens, bare or quoted: %#',
    (input) => {
      const game = engine.readGame(input);
      expect([writeBoardCode(game.board), game.score]).toEqual(['0010/2000/4310/8652', 2316]);
    },
  );

  test.each([
    ['"size":4', '"size":5', 'unreadable', /size is 5/],
    ['"x":0,"y":1', '"x":1,"y":0', 'unreadable', /row 2, column 1/],
    ['"value":16', '"value":17', 'invalid-board', /row 3, column 1/],
    ['2316', '-1', 'unreadable', /score/],
  ])('is refused with %s changed to %s', (from, to, code, message) => {
    expectError(() => engine.readGame(text.replace(from, to)), code, message);
  });
});
