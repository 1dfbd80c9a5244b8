import { expect, test, vi } from 'vitest';
import { statisticsOf } from '../../src/selfplay/statistics.ts';
import { engine, jsonLines, kibitz, start, withWeights } from './kibitz.ts';

function parse(output) {
  const lines = jsonLines(output);
  return { games: lines.slice(0, -1), summary: lines.at(-1).summary };
}

function selfplay(args, options) {
  const { stdout, stderr } = kibitz(`selfplay --level fast --json ${args}`, '', options);
  return { ...parse(stdout), stderr };
}

test('gives the same games in seed order, at any thread count and split into ranges', () => {
  const { games, summary, stderr } = selfplay('--size 2x4 --games 6 --seed 5 --threads 1');
  expect(games.map((game) => game.seed)).toEqual([5, 6, 7, 8, 9, 10]);
  expect(summary).toMatchObject({ ...statisticsOf(games), fourRate: 0.1, interrupted: false });
  expect(stderr).toMatch(/Played \d of 6 games/);
  expect(selfplay('--size 2x4 --games 6 --seed 5 --threads 3').games).toEqual(games);
  expect(selfplay('--size 2x4 --games 2 --seed 9 --backend ts').games).toEqual(games.slice(4));
});

test("plays the engine's own game past the goal, though it drops the history", async () => {
  let game = engine.newGame({ size: 5, rules: '1024', spawner: 'hard', seed: 3, goal: null });
  while (game.moveCount < 1100 && game.status === 'playing') {
    game = game.move((await engine.analyze(game.board, { level: 'fast', fourRate: 0.5 })).best);
  }
  const { games } = selfplay(
    '--size 5 --rules 1024 --spawner hard --seed 3 --games 1 --max-moves 1100',
  );
  expect(games).toEqual([{ seed: 3, score: game.score, maxTile: game.maxTile, moves: 1100 }]);
  expect(game.maxTile).toBeGreaterThanOrEqual(2048);
});

test('--until stops at a tile, and the summary reads well', () => {
  const { stdout } = kibitz('selfplay --level fast --games 2 --until 64');
  expect(stdout).toMatch(/Mean score [\d,]+ ± \d+.*median \d+/);
  expect(stdout).toMatch(/^64 +100%\n\n[\d,]+ moves a second/m);
});

test('Ctrl-C prints what has finished', async () => {
  const { child, seen, ended } = start(
    'selfplay --size 3 --level fast --games 1000000 --threads 2 --json',
  );
  await vi.waitUntil(() => seen.stdout, { timeout: 30_000 });
  child.kill('SIGINT');
  const { status, stdout } = await ended;
  const { games, summary } = parse(stdout);
  expect(summary).toMatchObject({ ...statisticsOf(games), interrupted: true });
  expect(games).toEqual(games.toSorted((a, b) => a.seed - b.seed));
  expect(status).toBe(1);
});

test('goes on with the heuristic when the weights are missing, and says so once', () => {
  const { summary, stderr } = selfplay('--games 3 --threads 2 --max-moves 5', withWeights());
  expect(summary).toMatchObject({ games: 3, evaluator: 'heuristic' });
  expect(stderr.match(/heuristic.*weights\.bin/g)).toHaveLength(1);
});

test("a thread's error keeps its exit status", () => {
  expect(kibitz('selfplay --size 6 --evaluator learned').status).toBe(2);
  expect(kibitz('selfplay --evaluator learned', '', withWeights()).status).toBe(1);
});

test('statistics', () => {
  const results = [
    { score: 100, maxTile: 16, moves: 1 },
    { score: 20, maxTile: 4, moves: 2 },
    { score: 20, maxTile: 4, moves: 3 },
    { score: 60, maxTile: 4, moves: 4 },
  ];
  expect(statisticsOf(results)).toEqual({
    games: 4,
    mean: 50,
    standardError: expect.closeTo(19.149, 3),
    median: 40,
    reached: { 4: 1, 8: 0.25, 16: 0.25 },
    moves: 10,
  });
  expect(statisticsOf(results.slice(0, 1))).toMatchObject({ median: 100, standardError: null });
  expect(statisticsOf([])).toMatchObject({ games: 0, mean: null, median: null, reached: {} });
});
