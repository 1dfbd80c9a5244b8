import { once } from 'node:events';
import { writeGame } from '@kibitz/engine';
import { expect, test, vi } from 'vitest';
import { circlingGame, engine, file, jsonLines, kibitz, start, withWeights } from './kibitz.ts';

const TEXT = '2 2 8/4 . 16/. 32 32';
const BOARD = [
  [2, 2, 8],
  [4, 0, 16],
  [0, 32, 32],
];

function ask(requests, flags = '', options = {}) {
  const lines = requests.map((line) => (typeof line === 'string' ? line : JSON.stringify(line)));
  const { status, stdout } = kibitz(`engine ${flags}`, `${lines.join('\n')}\n`, options);
  expect(status).toBe(0);
  return jsonLines(stdout);
}

const asSent = (value) => JSON.parse(JSON.stringify(value));
const hinted = async (options, board = BOARD) =>
  asSent({ board, ...(await engine.analyze(board, options)) });

test('a board in any form gets what hint --json gives', () => {
  const hint = JSON.parse(kibitz(['hint', TEXT, '--json']).stdout);
  const forms = [TEXT, '113/204/055', BOARD, { board: BOARD }, { op: 'hint', board: TEXT }];
  expect(ask(forms)).toEqual(forms.map(() => hint));
});

test('grades and slides as the library does', async () => {
  expect(
    ask([
      { op: 'grade', board: BOARD, played: 'up', level: 'fast' },
      { op: 'slide', board: TEXT, direction: 'left' },
      { op: 'slide', board: '2 4/. .', direction: 'up' },
      '2 4/4 2',
    ]),
  ).toEqual([
    asSent(await engine.gradeMove(BOARD, 'up', { level: 'fast' })),
    engine.slide(BOARD, 'left'),
    { board: null, gained: 0 },
    expect.objectContaining({ best: null, moves: [] }),
  ]);
});

test('flags set the defaults, which a request overrides', async () => {
  const flags = '--level strong --four-rate 0.5 --goal 64 --max-nodes 3000 --time-limit 60000';
  const defaults = { level: 'strong', fourRate: 0.5, goal: 64, maxNodes: 3000 };
  const own = { level: 'fast', fourRate: 0, goal: null, maxNodes: 100 };
  const expected = await hinted(defaults);
  expect(
    ask([TEXT, { board: BOARD, level: null, unknown: 1 }, { board: BOARD, ...own }], flags),
  ).toEqual([expected, expected, await hinted(own)]);
  expect(JSON.parse(kibitz(['hint', TEXT, '--json', ...flags.split(' ')]).stdout)).toEqual(
    expected,
  );
});

test('a replay on one line is advised on at its end', () => {
  const game = circlingGame({ size: 3 }, 8);
  const replay = writeGame(game, 'verse').trim();
  const hint = JSON.parse(kibitz('hint - --json', replay).stdout);
  expect(ask([replay])).toEqual([{ ...hint, board: game.board }]);
});

test('an id comes back as it was written, on errors too', () => {
  const ids = ['0', '"é"', 'null', '[1,{"a":2}]', '18446744073709551615'];
  const input = ids.map((id) => `{"op":"slide","id": ${id}}\n{"board":"2 2/. .","id":${id}}\n`);
  const lines = kibitz('engine', input.join('')).stdout.trimEnd().split('\n');
  expect(lines.map((line) => line.match(/^\{"id":(.*?),"(error|board)"/).slice(1))).toEqual(
    ids.flatMap((id) => [
      [id, 'error'],
      [id, 'board'],
    ]),
  );
});

test('a bad line gets a coded error, and the next is answered', () => {
  const board = JSON.stringify(BOARD);
  const cases = [
    ['', 'unreadable'],
    ['{"op":"hint"', 'unreadable'],
    [`{"op":"slide","board":[[2,2],[0,4],],"direction":"up"}`, 'unreadable'],
    [JSON.stringify(JSON.stringify({ op: 'slide', board: BOARD })), 'unreadable'],
    [file('board.txt', TEXT), 'unreadable'],
    [{ op: 'hint' }, 'invalid-board'],
    [{ board: [null, null, null, null] }, 'invalid-board'],
    ['2 3/. .', 'invalid-board'],
    [{ op: 'constructor', board: BOARD }, 'invalid-argument'],
    [{ op: 'slide', board: BOARD }, 'invalid-argument'],
    [{ board: BOARD, level: 'quick' }, 'invalid-argument'],
    [{ board: BOARD, timeLimit: 'soon' }, 'invalid-argument'],
    [{ op: 'grade', board: '2 4/. .', played: 'up' }, 'illegal-move'],
    [`{"board":${board},"id":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'limit-exceeded'],
    [`{"board":${board}}`.padEnd(2 ** 20 + 1), 'limit-exceeded'],
    [`{"board":${board}}`.padEnd(2 ** 20), undefined],
  ];
  const answers = ask(cases.map(([line]) => line));
  expect(answers.map(({ error }) => error?.code)).toEqual(cases.map(([, code]) => code));
});

test('reads a file as Windows saves it, with no end to its last line', async () => {
  const { stdout } = kibitz('engine', `\ufeff{"id":1,"board":"${TEXT}"}\r\n${TEXT}`);
  expect(jsonLines(stdout)).toEqual([{ id: 1, ...(await hinted()) }, await hinted()]);
});

test('goes on without the learned data, unless a request insists on it', () => {
  const board = '1100/0000/0000/0000';
  const answers = ask([{ board, evaluator: 'learned' }, board], '', withWeights());
  expect(answers).toMatchObject([
    { error: { code: 'weights-unavailable' } },
    { evaluator: 'heuristic' },
  ]);
});

test('answers a request before the next, and refuses a long line before its end', async () => {
  const { child, seen, ended } = start('engine');
  const answered = (count) =>
    vi.waitUntil(() => seen.stdout.split('\n').length > count, { timeout: 30_000 });
  child.stdin.write(`${TEXT}\n`);
  await answered(1);
  child.stdin.write('2'.repeat(2 ** 21));
  await answered(2);
  child.stdin.end(`2\n${TEXT}\n`);
  const answers = jsonLines((await ended).stdout);
  expect(answers.map(({ error }) => error?.code)).toEqual([undefined, 'limit-exceeded', undefined]);
});

test('does not hold an answer back behind a long search', async () => {
  const { child, ended } = start('engine --backend ts --evaluator heuristic --level max');
  child.stdin.end(
    `{"op":"slide","board":"${TEXT}","direction":"up"}\n${'12345/00876/00009/1000a/2100b\n'.repeat(9)}`,
  );
  await once(child.stdout, 'data');
  child.kill();
  expect(jsonLines((await ended).stdout)).toEqual([engine.slide(BOARD, 'up')]);
});

test('stops reading while its answers are not taken, and loses none', async () => {
  const count = 20_000;
  const { child, ended } = start('engine');
  const request = `${JSON.stringify({ op: 'slide', board: BOARD, direction: 'up' }).padEnd(200)}\n`;
  child.stdin.end(request.repeat(count));
  await once(child.stdout, 'data');
  child.stdout.pause();
  // By the time that another has answered them all, this one could have read them all.
  const other = start('engine');
  other.child.stdin.end(request.repeat(count));
  await other.ended;
  expect(child.stdin.writableFinished).toBe(false);
  child.stdout.resume();
  expect(jsonLines((await ended).stdout)).toHaveLength(count);
});
