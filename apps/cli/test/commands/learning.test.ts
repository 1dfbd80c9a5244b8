import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBoard } from '@kibitz/engine';
import { describe, expect, test } from 'vitest';
import { engine, expectRefusal, file, jsonLines, kibitz, scratch } from './kibitz.ts';

const linesOf = (requests) => requests.map((request) => `${JSON.stringify(request)}\n`).join('');
const ask = (requests, flags = '') =>
  jsonLines(kibitz(`engine ${flags}`, linesOf(requests)).stdout);
const listed = (arrays) =>
  Object.fromEntries(Object.entries(arrays).map(([name, array]) => [name, [...array]]));

describe('a batch in kibitz engine', () => {
  const options = { count: 3, size: 2, seed: 5 };

  test("gives the library's arrays, and the ends of the games that have just ended", () => {
    const batch = engine.newBatch({ ...options, fourRate: 0.5 });
    const { boards, legal, seeds, rewards, scores, ended } = batch;
    const expected = [listed({ boards, legal, seeds }), listed(batch.afterstates())];
    const steps = Array.from({ length: 40 }, (_, turn) => [turn % 4, (turn >> 1) % 4, 3]);
    for (const actions of steps) {
      batch.step(actions);
      const finalBoards = batch.finalBoards.filter((_, cell) => ended[cell >> 2]);
      const finalScores = batch.finalScores.filter((_, game) => ended[game]);
      expected.push(listed({ boards, legal, rewards, scores, ended, finalBoards, finalScores }));
    }
    expect(expected.some(({ finalScores }) => finalScores?.length)).toBe(true);
    const requests = steps.map((actions, turn) => ({
      op: 'step',
      actions: turn % 2 ? actions : actions.join(''),
    }));
    expect(
      ask([{ op: 'reset', ...options }, { op: 'afterstates' }, ...requests], '--four-rate 0.5'),
    ).toEqual(expected);
  });

  test('sends its arrays as bytes after a line that lists them', () => {
    const input = linesOf([{ op: 'reset', ...options, binary: true, id: 1 }, { op: 'nothing' }]);
    const { boards, legal, seeds } = engine.newBatch(options);
    const line =
      '{"id":1,"binary":[["boards","uint8",12],["legal","uint8",3],["seeds","float64",3]]}\n';
    const bytes = [line, boards, legal, seeds.slice().buffer, '{"error"'].map((part) =>
      Buffer.from(part),
    );
    const expected = Buffer.concat(bytes);
    const { stdout } = kibitz('engine', Buffer.from(input), { encoding: 'buffer' });
    expect(stdout.subarray(0, expected.length)).toEqual(expected);
  });

  test('refuses bad requests, and goes on as it was', () => {
    const cases = [
      [{ op: 'step', actions: '004' }, /actions\[2\].*not 4/],
      [{ op: 'step', actions: '0\u01300' }, /actions\[1\].*digit/],
      [{ op: 'step', actions: [0, 1] }, /3 entries, not 2/],
      [{ op: 'step' }, /actions/],
      [{ op: 'reset', count: 1e9 }, /at most/],
      [{ op: 'reset', count: 50_000, size: 12 }, /binary/],
      [{ op: 'reset', count: 1, binary: 'yes' }, /true or false/],
      [{ op: 'reset', count: 1, size: 2, boards: [0, 0, 0, 2048] }, /exponent/],
    ];
    const [early, , before, ...rest] = ask([
      { op: 'afterstates' },
      { op: 'reset', ...options },
      { op: 'afterstates' },
      ...cases.map(([request]) => request),
      { op: 'afterstates' },
    ]);
    expect(early.error.message).toMatch(/reset first/);
    expect(rest.pop()).toEqual(before);
    expect(rest.map(({ error }) => error.message)).toEqual(
      cases.map(([, cause]) => expect.stringMatching(cause)),
    );
  });
});

describe('exponents', () => {
  const TEXT = '1 1 3/2 0 4';
  const ROWS = [
    [1, 1, 3],
    [2, 0, 4],
  ];
  const BOARD = readBoard('2 2 8/4 . 16');

  test('are read in a request, by its field or by the flag', () => {
    const slide = { op: 'slide', direction: 'left' };
    const slid = engine.slide(BOARD, 'left');
    const answers = ask(
      [
        { ...slide, board: ROWS },
        { ...slide, board: TEXT },
        { ...slide, board: BOARD, exponents: false },
        { ...slide, board: ROWS, exponents: 'yes' },
        {
          ...slide,
          board: [
            [1, 99],
            [0, 0],
          ],
        },
        { ...slide, board: [[[1]]] },
      ],
      '--exponents',
    );
    expect(answers.map((answer) => answer.error?.code ?? answer)).toEqual([
      slid,
      slid,
      slid,
      'invalid-argument',
      'invalid-board',
      'invalid-board',
    ]);
    expect(ask([{ board: ROWS, exponents: true }, { board: ROWS }])).toMatchObject([
      { board: BOARD },
      { error: { message: expect.stringContaining('--exponents') } },
    ]);
  });

  test.each([
    ['hint FILE', /2 +2 +8\n/],
    ['--plain --board FILE', /2 +2 +8\n/],
    ['replay FILE', /2 +2 +8\n/],
    ['convert FILE --to kibitz', /\[\[2,2,8\]/],
    ['review FILE --json', /"moves":\[\]/],
    ['selfplay --games 1 --max-moves 1 --json --board FILE', /"maxTile":16/],
  ])('are read by kibitz %s', (command, shown) => {
    const args = `${command.replace('FILE', file('exponents.txt', TEXT))} --exponents`;
    expect(kibitz(args).stdout).toMatch(shown);
  });
});

test('what was assumed of a board is in the answer', () => {
  const board = '0000100000001fff';
  const { assumptions } = engine.readInput(board);
  expect(assumptions).not.toEqual([]);
  const answers = ask(
    [{ board }, { op: 'grade', board, played: 'up' }, { op: 'slide', board, direction: 'up' }],
    '--evaluator heuristic --level fast',
  );
  answers.push(JSON.parse(kibitz(`hint ${board} --json --evaluator heuristic`).stdout));
  expect(answers.map((answer) => answer.assumptions)).toEqual(Array(4).fill(assumptions));
});

describe('selfplay --positions', () => {
  function positions(name, args) {
    expect(kibitz(`selfplay --level fast --positions ${name} ${args}`).status).toBe(0);
    return jsonLines(readFileSync(join(scratch, name), 'utf8'));
  }

  test("labels each move with the AI's values, in the order of the seeds at any thread count", async () => {
    const expected = [];
    for (const seed of [4, 5, 6]) {
      for (let game = engine.newGame({ size: 3, seed }); game.status === 'playing'; ) {
        const { board, score, moveCount } = game;
        const { best, moves } = await engine.analyze(board, { level: 'fast' });
        const values = Object.fromEntries(moves.map(({ direction, value }) => [direction, value]));
        expected.push({ seed, move: moveCount + 1, score, board, played: best, values });
        game = game.move(best);
      }
    }
    expect(positions('three.jsonl', '--size 3 --seed 4 --games 3 --threads 3')).toMatchObject(
      expected,
    );
  });

  test('names the moves that tie', () => {
    const [line] = positions('ties.jsonl', '--games 1 --max-moves 1 --board 120/210/000');
    expect(line.ties.toSorted()).toEqual(['down', 'right']);
    const [lopsided] = positions('none.jsonl', '--games 1 --max-moves 1 --board 765/234/100');
    expect(lopsided.ties).toEqual([lopsided.played]);
  });

  test('writes over nothing, and refuses what it cannot label', () => {
    expectRefusal(kibitz(`selfplay --positions ${file('taken.jsonl', 'mine')}`), /already exists/);
    expect(readFileSync(join(scratch, 'taken.jsonl'), 'utf8')).toBe('mine');
    expectRefusal(kibitz('selfplay --positions no/such.jsonl'), /cannot write to no\/such/);
    expectRefusal(kibitz('selfplay --positions -'), /must name a file/);
    expectRefusal(kibitz('selfplay --positions bot.jsonl --bot cat'), /--bot/);
  });
});
