import { describe, expect, test, vi } from 'vitest';
import { expectRefusal, feedEndlessly, file, kibitz, scratch, start } from './kibitz.ts';

describe('bad arguments get one line and status 2', () => {
  test.each([
    ['--size 13', /--size must be .* 2 to 12, not "13"/],
    ['--size 4x4x4', /--size/],
    ['--size 4x', /--size/],
    ['--rules 512', /1024, 2048 or endless/],
    ['--goal 1000', /power of two/],
    ['--four-rate 1.5', /from 0 to 1/],
    ['--seed -1', /whole number/],
    ['--seed 9007199254740992', /whole number/],
    ['--delay soon', /--delay/],
    ['--level', /--level/],
    ['--sise 4', /unknown option '--sise'.*--size/],
    [
      'hnit',
      /must be hint, engine, selfplay, review, replay, practice, convert, stats, backup or restore, not "hnit"/,
    ],
    ['--level fast hint 1100', /flags go after "hint"/],
    ['--size 5 --board 1100', /5×5.*2×2/],
    ['hint', /missing .*board/],
    ['hint 2 2 . .', /too many arguments/],
    ['hint 2,3/2,2', /row 1, column 2/],
    ['hint absent.txt', /cannot read absent.txt: no such file/],
    ['review absent', /no file named "absent"/],
    ['review /no/game', /no such file/],
    ['help me', /no such command/],
    ['selfplay --games 0', /--games/],
    ['selfplay --threads 1.5', /--threads/],
    ['selfplay --seed 9007199254740991 --games 2', /every seed/],
    ['convert 1100', /--to/],
    ['convert 1100 --to pgn', /kibitz or verse/],
  ])('kibitz %s', (args, cause) => {
    expectRefusal(kibitz(args), cause);
  });
});

describe('bad input', () => {
  test('a folder is named', () => {
    expectRefusal(kibitz(['review', scratch]), /directory/);
  });

  test('an endless standard input is refused', async () => {
    expectRefusal(await feedEndlessly('review -', '2 '), /standard input.*limit of \d+ MiB/);
  });

  test("escape codes in a file's name, its text or a flag never reach the terminal", () => {
    const name = file('\x1b[31m\x9b\n.txt', '2 \x1b]0;title\x07 / 2 2');
    expectRefusal(kibitz(['hint', name]), /\[31m/);
    expectRefusal(kibitz(['hint', '\x1b[2J.txt']), /no such file/);
    expectRefusal(kibitz(['--\x1b[2J']), /unknown option/);
  });
});

test('a reader that leaves early causes no message', async () => {
  const { child, seen, ended } = start('selfplay --size 2 --games 1000000 --threads 1 --json');
  await vi.waitUntil(() => seen.stdout, { timeout: 30_000 });
  child.stdout.destroy();
  const { status, stderr } = await ended;
  expect(stderr.replace(/^Played .*\n/gm, '')).toBe('');
  expect(status).toBe(0);
});
