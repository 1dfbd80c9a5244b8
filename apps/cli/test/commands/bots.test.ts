import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeEach, expect, test, vi } from 'vitest';
import { engine, expectRefusal, file, jsonLines, kibitz, scratch, start } from './kibitz.ts';

const BOT = fileURLToPath(new URL('./bot.js', import.meta.url));
const read = (name) => readFileSync(join(scratch, name), 'utf8');
const words = (flags, ...more) => ['selfplay', '--json', ...flags.split(' '), ...more];
/** A shell stays between Kibitz and the bot, since it has a command left to run. */
const withBot = (flags, fault = '') => words(flags, '--bot', `node '${BOT}' ${fault}; exit $?`);
const gamesIn = ({ stdout }) => jsonLines(stdout).slice(0, -1);

beforeEach(() => {
  for (const name of ['pids', 'requests']) rmSync(join(scratch, name), { force: true });
});

/** Where nothing collects an orphan, it stays listed as a zombie. */
async function expectNoProcessLeft(count = 2) {
  const pids = read('pids').trim().split('\n');
  expect(pids).toHaveLength(count);
  const states = () => spawnSync('ps', ['-o', 'stat=', '-p', pids.join()], { encoding: 'utf8' });
  await vi.waitFor(() => expect(states().stdout).toMatch(/^(\s*Z.*\n)*$/), 5000);
}

test.each([
  '--games 1 --max-moves 100',
  '--games 3 --size 3 --rules 1024 --until 128 --threads 2',
  '--games 2 --size 2x4 --four-rate 0.3 --spawner hard --level fast',
  '--games 1 --size 5 --rules endless --max-moves 1100 --level fast',
  '--games 2 --board 1413/4134/3525/9865 --until 1024 --evaluator heuristic --level fast',
])('"kibitz engine" as a bot plays the very games of selfplay %s', (flags) => {
  const [alone, throughBot] = [words(flags), words(flags, '--bot', 'kibitz engine')].map((args) => {
    const folder = join(scratch, 'same');
    rmSync(folder, { recursive: true, force: true });
    const run = kibitz([...args, '--save', folder]);
    expect(run.status).toBe(0);
    return { games: gamesIn(run), saves: readdirSync(folder).map((name) => read(`same/${name}`)) };
  });
  expect(throughBot).toEqual(alone);
  expect(alone.games[0].moves).toBeGreaterThan(0);
});

test('a bot is sent its game, move, score and board but no seed, and may finish its work at the end', async () => {
  const run = kibitz(withBot('--seed 77 --games 2 --size 2'));
  const requests = [];
  const results = [77, 78].map((seed, index) => {
    let game = engine.newGame({ seed, size: 2 });
    while (game.status === 'playing') {
      const { board, score, moveCount } = game;
      const legal = engine.legalMoves(board);
      const place = { id: requests.length + 1, game: index + 1, move: moveCount + 1 };
      requests.push({ ...place, op: 'hint', score, board, legal, fourRate: 0.1 });
      game = game.move(legal[0]);
    }
    return { seed, score: game.score, moves: game.moveCount };
  });
  expect(jsonLines(read('requests'))).toEqual([...requests, 'end']);
  expect(jsonLines(run.stdout)).toMatchObject([
    ...results,
    { summary: { games: 2, level: null, bot: expect.stringContaining('bot.js') } },
  ]);
  await expectNoProcessLeft();
});

test.each([
  ['dies', 'exited with status 3'],
  ['hangs', 'gave no answer within 3 s'],
  ['chatters', 'answered ".\\[2Jthinking", which is not JSON'],
  ['floods', 'wrote a line over the limit of 1 MiB'],
  ['shouts', 'answered .*LEFT.*"best" must be one of'],
  ['complains', 'answered with an error: no model'],
  ['lags', 'answered with another id than 8'],
])('a bot that %s ends the run, and the finished games are reported', async (fault, cause) => {
  const limit = fault === 'hangs' ? 3 : 40;
  const flags = `--seed 5 --max-moves 3 --bot-timeout ${limit}`;
  const { status, stdout, stderr } = kibitz(withBot(flags, fault));
  expect(stderr.match(/^kibitz: .*/gm)).toEqual([
    expect.stringMatching(`at move 2 of the game with seed 7, the bot ${cause}`),
  ]);
  expect(jsonLines(stdout)).toMatchObject([
    { seed: 5 },
    { seed: 6 },
    { summary: { games: 2, interrupted: true } },
  ]);
  expect(status).toBe(1);
  await expectNoProcessLeft();
});

test.each([
  [`echo '{"best":"up"}'`, 'chose up, which is illegal; the legal moves were down'],
  ['exec >&-; cat >/dev/null', 'closed its output'],
  [`printf '{\\0}\\0\\n\\0'`, 'answered in UTF-16, where UTF-8 is wanted'],
  ['no-such-program', 'exited with status 127'],
])('the bot %s fails on its first move', (bot, cause) => {
  const { status, stderr } = kibitz(words('--board 12/00', '--bot', bot));
  expect(stderr).toContain(`kibitz: at move 1 of the game with seed 1, the bot ${cause}\n`);
  expect(status).toBe(1);
});

test.each([
  ['SIGINT', 1],
  ['SIGTERM', 143],
  ['SIGKILL', null],
])('%s leaves no process of hung bots', async (signal, expected) => {
  const { child, seen, ended } = start(withBot('--threads 2 --bot-timeout 40', 'hangs'));
  await vi.waitUntil(() => seen.stderr.match(/hanging/g)?.length === 2, { timeout: 30_000 });
  child.kill(signal);
  expect((await ended).status).toBe(expected);
  await expectNoProcessLeft(4);
});

test.runIf(process.platform === 'linux')(
  'nor is one left that moved to a group or a session of its own',
  async () => {
    const bot = `timeout 100 setsid --wait node '${BOT}' hangs; exit`;
    const { child, seen, ended } = start(words('--bot-timeout 40', '--bot', bot));
    await vi.waitUntil(() => seen.stderr.includes('hanging'), { timeout: 30_000 });
    child.kill();
    await expectNoProcessLeft();
    await ended;
  },
);

test('a reader that closes the pipe leaves no process either', async () => {
  const { child, ended } = start(withBot('--games 100000 --size 2'));
  child.stdout.once('data', () => child.stdout.destroy());
  expect((await ended).status).toBe(0);
  await expectNoProcessLeft();
});

test('--save keeps whole games with their goal, and writes over none', () => {
  const flags = '--size 3 --level fast --games 2 --until 64 --save kept/games';
  const games = gamesIn(kibitz(words(flags)));
  expect(kibitz(withBot(flags)).stderr).toMatch(/seed-1\.kibitz is kept.*seed-1-2\.kibitz/);
  expect(jsonLines(read('requests'))[0]).toMatchObject({ goal: 64, level: 'fast' });
  for (const { seed, score, moves } of games) {
    expect(engine.readGame(read(`kept/games/seed-${seed}.kibitz`))).toMatchObject({
      score,
      moveCount: moves,
      status: 'won',
      assisted: true,
      settings: { seed, goal: 64 },
    });
  }
  expect(readdirSync(join(scratch, 'kept/games'))).toHaveLength(4);
});

test.each([
  [['--save', file('taken', '')], /--save must be a folder/],
  [['--bot', ' '], /--bot must be a command/],
  [['--bot-timeout', '0'], /--bot-timeout must be a number/],
  [['--board', '17/00', '--until', '64'], /--until must be above 128/],
  [['--board', '11/00', '--size', '4'], /the size is 4×4, but the board is 2×2/],
])('selfplay refuses %j', (args, cause) => expectRefusal(kibitz(['selfplay', ...args]), cause));
