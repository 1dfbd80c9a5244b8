import { writeGame } from '@kibitz/engine';
import { describe, expect, test } from 'vitest';
import { circlingGame, engine, file, kibitz, withWeights } from './kibitz.ts';

const BOARD = [
  [0, 0, 2, 0],
  [4, 0, 0, 0],
  [16, 8, 2, 0],
  [256, 64, 32, 4],
];
const TYPED = '- - 2 -/4 - - -/16 8 2 -/256 64 32 4';

function hint(args, input, options) {
  return JSON.parse(kibitz(['hint', '--json', ...args], input, options).stdout);
}

test("gives the engine's analysis, from an argument, a file or standard input", async () => {
  const expected = { board: BOARD, ...(await engine.analyze(BOARD)) };
  const utf16 = Buffer.from(`\ufeff${TYPED.replaceAll('/', '\r\n')}\r\n`, 'utf16le');
  expect(hint([TYPED])).toEqual(expected);
  expect(hint([file('board.txt', utf16)])).toEqual(expected);
  expect(hint(['-', '--backend=ts'], '0010200043108652')).toEqual(expected);
});

test("passes its flags on, and takes a recorded game's share of 4s", async () => {
  const game = circlingGame({ fourRate: 0.5 }, 60);
  const flags = [file('game', writeGame(game)), '--level=fast', '--evaluator=heuristic'];
  const analyze = (fourRate) =>
    engine.analyze(game.board, { level: 'fast', evaluator: 'heuristic', fourRate });
  expect(hint(flags)).toMatchObject(await analyze(0.5));
  expect(hint([...flags, '--four-rate=1'])).toMatchObject(await analyze(1));
});

test('compares the moves by the figure that grades them, and shows no table where they are alike', () => {
  const rowsOf = (code) => kibitz(`hint ${code}`).stdout.match(/^(up|right|down|left) .*/gm);
  expect(rowsOf('2031/2345/c876')[0]).toMatch(/^down +14,\d00 .* best$/);
  expect(rowsOf('123/231/000')).toBeNull();
});

test('names a whole row as one', () => {
  expect(kibitz('hint 524/321 --goal 64').stdout).toContain('Look at row 1.');
});

test('plain mode gives a hint on h, and makes no move', () => {
  const { stdout } = kibitz('--board 1413/4134/3525/9965', 'h');
  expect(stdout).toMatch(/Hint: right\nRight is best\. It makes 1024\.\nmove +grade\nright +best/);
  expect(stdout).not.toContain('2. Your move');
});

test('a lost board has no best move', () => {
  expect(hint(['12/21'])).toMatchObject({ best: null, moves: [] });
  expect(kibitz('hint 12/21')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No move'),
  });
});

describe.each([
  ['missing', undefined],
  ['damaged', 'not weights'],
])('with the weights %s', (_, bytes) => {
  test('auto says so and uses the heuristic; learned fails with status 1', () => {
    const copy = withWeights(bytes);
    const auto = kibitz(['hint', TYPED, '--json'], '', copy);
    expect([auto.status, JSON.parse(auto.stdout).evaluator]).toEqual([0, 'heuristic']);
    expect(auto.stderr).toMatch(/^kibitz: .*heuristic.*weights\.bin.*\n$/);

    const learned = kibitz(['hint', TYPED, '--evaluator=learned'], '', copy);
    expect([learned.status, learned.stdout]).toEqual([1, '']);
    expect(learned.stderr).toMatch(/^kibitz: .*weights\.bin.*\n$/);
  });
});
