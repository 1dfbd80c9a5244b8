import { existsSync } from 'node:fs';
import { readBoard, writeGame } from '@kibitz/engine';
import { describe, expect, test } from 'vitest';
import {
  circlingGame,
  engine,
  feedEndlessly,
  file,
  hasTerminal,
  home,
  inTerminal,
  kibitz,
  positionsIn,
  start,
  withWeights,
} from './kibitz.ts';

const QUESTION = 'Enter the size board you want, between 4 and 12: ';

function play(args, input) {
  const result = kibitz(args, input);
  expect({ status: result.status, stderr: result.stderr }).toEqual({ status: 0, stderr: '' });
  return { text: result.stdout, positions: positionsIn(result.stdout) };
}

describe('the start', () => {
  test('has its fixed lines, with no escape code, and saves nothing', () => {
    const { text } = play('--seed 1', '4\na\n');
    expect(text).toContain(`${QUESTION}4\nGame ends when you reach 1024.\n\nScore: 0\n`);
    expect(text).toMatch(/Score: 0\n(( {3}[.24]){4}\n){4}\n1\. Your move: a\n/);
    expect(text).not.toContain('\x1b');
    expect(existsSync(home)).toBe(false);
  });

  test('asks again after a bad size', () => {
    const { text, positions } = play('', '3 13 4.5 four 12');
    expect(text.split(QUESTION)).toHaveLength(6);
    expect(text).toContain('Game ends when you reach 262144.');
    expect(positions[0].board).toHaveLength(12);
  });

  test.each([
    ['--size 3x5', 'Game ends when no move is left.'],
    ['--size 5 --goal none', 'Game ends when no move is left.'],
    ['--size 3 --goal 64', 'Game ends when you reach 64.'],
    ['--board a100/0000/0000/0000', 'Game ends when no move is left.'],
  ])('%s skips the question', (args, line) => {
    const { text } = play(args, '');
    expect(text).not.toContain(QUESTION);
    expect(text).toContain(line);
  });

  test('--board plays a saved game on', () => {
    const saved = circlingGame({}, 20);
    const { text, positions } = play(`--board ${file('saved', writeGame(saved))}`, '');
    expect(positions).toEqual([{ score: saved.score, board: saved.board }]);
    expect(text).toContain('21. Your move:');
  });
});

describe('commands', () => {
  test.each(['wasm', 'ts'])(
    "are split at any white space, and play the engine's game on %s",
    (backend) => {
      const flags = `--size 4 --seed 7 --spawner hard --four-rate 0.3 --backend ${backend}`;
      const { positions } = play(flags, '\ufeffwaSD\tp 3\r\n8 A');
      const options = { rules: '1024', seed: 7, spawner: 'hard', fourRate: 0.3 };
      const moved = ['up', 'left', 'down', 'right'].reduce(
        (game, way) => game.move(way),
        engine.newGame(options),
      );
      const { score, board } = moved.place(3, 8).move('left');
      expect(positions).toHaveLength(7);
      expect(positions.at(-1)).toEqual({ score, board });
    },
  );

  test('a blocked move adds no tile and takes no number', () => {
    const { text, positions } = play('--board 1000/0000/0000/0000', 'a');
    expect(positions[1]).toEqual(positions[0]);
    expect(text).not.toContain('2. Your move');
  });

  test.each(['wasx', 'p 16 2', 'p 0 3', 'p -1 2', 'p 0', '\x1b[A'])(
    '%j is refused in one line',
    (input) => {
      const { text, positions } = play('--size 4', input);
      expect(text).toMatch(/1\. Your move: .*\n.*expected.*\n1\. Your move: \nFinal/i);
      expect(text).not.toContain('\x1b');
      expect(positions).toHaveLength(1);
    },
  );

  test('i shows ten moves with their directions, and pauses between them', () => {
    const began = performance.now();
    const { text, positions } = play('--size 5 --delay 100 --level fast', 'i');
    expect(performance.now() - began).toBeGreaterThan(850);
    expect(text.match(/The AI moves (up|right|down|left)/g)).toHaveLength(10);
    expect(positions).toHaveLength(11);
    expect(text).toContain('11. Your move:');
  });

  test('i goes on with the heuristic when the weights are missing, and says so once', () => {
    const { status, stdout, stderr } = kibitz(
      '--size 4 --rules 2048 --delay 0',
      'i',
      withWeights(),
    );
    expect([status, positionsIn(stdout).length]).toEqual([0, 11]);
    expect(stderr).toMatch(/^kibitz: .*heuristic.*weights\.bin.*\n$/);
  });

  test('x leaves without waiting for the input to end', async () => {
    const { child, ended } = start('--size 4');
    child.stdin.write('X a\n');
    const { status, stdout } = await ended;
    expect([status, positionsIn(stdout).length]).toEqual([0, 1]);
  });

  test.each(['\0', ' ', 'y\n', 'a\n'])('an endless input of %j is refused', async (text) => {
    const { status, stderr } = await feedEndlessly('--size 4', text);
    expect(stderr).toMatch(/^kibitz: .*command.*\n$/);
    expect(status).toBe(2);
  });
});

describe('the end', () => {
  test('a win ends the game at once, in the middle of a word too', () => {
    const { text, positions } = play('--board 9900/0000/0000/0000', 'asd');
    expect(positions).toHaveLength(2);
    expect(text).toMatch(/You win.* 1024\n$/);
    expect(play('--size 4', 'p 3 1024 a').text).toMatch(/You win.* 0\n$/);
  });

  test('a won 2048 game can be played on', () => {
    const { text, positions } = play('--rules 2048 --board aa00/0000/0000/0000', 'as');
    expect(text.match(/You win.*2048/g)).toHaveLength(1);
    expect(positions).toHaveLength(3);
  });

  test('a loss is announced with the score, and stops the AI', () => {
    const { text, positions } = play('--board 33/56 --delay 0', 'i');
    expect(positions).toHaveLength(2);
    expect(text).toMatch(/Game over.* 16\n$/);
  });
});

test.each(['', '--grid'])('seven digits keep the columns straight, and read back (%s)', (flag) => {
  const { text } = play(`--size 12 --rules endless --seed 1 ${flag}`, 'p 5 4194304');
  const printed = text.split('\n\n').at(-2);
  const rows = printed.split('\n').slice(1);
  expect(new Set(rows.map((row) => row.length)).size).toBe(1);
  expect(rows[0].startsWith('┌')).toBe(flag === '--grid');
  const game = engine.newGame({ size: 12, rules: 'endless', seed: 1 });
  expect(readBoard(printed)).toEqual(game.place(5, 4194304).board);
});

test.skipIf(!hasTerminal)(
  'a terminal is cleared between moves, unless it is dumb or --no-clear',
  () => {
    expect(inTerminal('--plain --size 4', 'a x\n')).toContain('\x1b[2J');
    expect(inTerminal('--plain --size 4 --no-clear', 'a x\n')).not.toContain('\x1b');
    const dumb = inTerminal('--size 4', 'a x\n', { TERM: 'dumb' });
    expect(dumb).toContain('Your move');
    expect(dumb).not.toContain('\x1b');
  },
);
