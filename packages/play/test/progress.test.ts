import { describe, expect, test } from 'vitest';
import {
  describeLeftOut,
  findingsOf,
  keptReviews,
  readBackup,
  readProgress,
  reviewInBackground,
  trendsOf,
} from '../src/index.ts';
import {
  backUp,
  engine,
  failingStore,
  fakeSolver,
  longerBy,
  playMoves,
  restart,
  restore,
  settle,
  setUp,
  verdict,
} from './support.ts';

const MINUTES = 60_000;
const TINY = { size: 2, goal: 16 };
const progressOf = ({ controller }) => readProgress(controller.saving);

/** Plays a game to its end, some minutes after the last. */
async function finish({ controller, clock, state }, seed, options = TINY) {
  await clock.advance(2 * MINUTES);
  controller.newGame({ ...options, seed });
  while (state().game.status === 'playing') playMoves(controller, 1);
  return state().game;
}

async function withGames(count, options) {
  const parts = await setUp(options);
  const games = [];
  for (let seed = 1; seed <= count; seed++) games.push(await finish(parts, seed));
  return { ...parts, games };
}

describe('progress', () => {
  test('sums up the finished games of each kind', async () => {
    const parts = await withGames(12);
    const scores = parts.games.map(({ score }) => score);
    const shareOf = (tile) => parts.games.filter(({ maxTile }) => maxTile >= tile).length / 12;
    parts.controller.newGame({ ...TINY, seed: 1 });
    playMoves(parts.controller, 1);
    await finish(parts, 1, { size: 3 });

    const [latest, tiny] = (await progressOf(parts)).kinds;
    expect(latest).toMatchObject({ label: '2048 rules · 3×3', winRate: null });
    expect(shareOf(16) % 1).toBeGreaterThan(0);
    expect(tiny).toMatchObject({
      label: '2048 rules · 2×2 · goal 16',
      unfinished: 1,
      best: Math.max(...scores),
      meanScore: scores.reduce((sum, score) => sum + score) / 12,
      winRate: shareOf(16),
    });
    expect(tiny.tiles.slice(0, 2)).toEqual([16, 8].map((tile) => ({ tile, share: shareOf(tile) })));
    expect(tiny.finished.map(({ score }) => score)).toEqual(scores);
  });

  test('charts runs of games where they are many, and says which way they go', () => {
    const games = [10, 30, 50, 70, 70, 90].map((score) => ({
      score,
      savedAt: 0,
      moveCount: 1,
      notes: {},
    }));
    expect(trendsOf(games, 3)).toMatchObject([
      { bars: [0.25, 0.75, 1], top: '80', summary: 'Last 3 average 77, up from 30.' },
    ]);
  });

  test('keeps the AI’s play, retries and imported games apart', async () => {
    const parts = await withGames(1);
    const { controller, clock, games } = parts;
    controller.retry(games[0], 1);
    controller.open(longerBy(engine.newGame({ ...TINY, seed: 2 }), 2));
    controller.newGame({ ...TINY, seed: 3 });
    controller.autoplay();
    await clock.advance(MINUTES);
    const { kinds, awaitingReview } = await progressOf(parts);
    expect(kinds[0]).toMatchObject({ origin: 'own', finished: { length: 1 }, unfinished: 0 });
    expect(kinds.map(({ origin }) => origin).sort()).toEqual(['ai', 'imported', 'own', 'retry']);
    expect(awaitingReview).toEqual([kinds[0].finished[0].id]);
  });

  test('reads no more with many games than with few', async () => {
    async function readsWith(count) {
      const parts = await withGames(count);
      await progressOf(parts);
      await progressOf(parts);
      const { read } = parts.store;
      let reads = 0;
      parts.store.read = (name) => ++reads && read(name);
      expect((await progressOf(parts)).games).toHaveLength(count);
      return reads;
    }
    expect(await readsWith(30)).toBe(await readsWith(3));
  });

  test('counts a game that was played on, edited or taken back, and reviews it once', async () => {
    const { controller, clock, state } = await setUp();
    const spare = fakeSolver();
    const background = reviewInBackground(controller, () => spare);
    controller.newGame({ size: 3, goal: 16, seed: 1 });
    playMoves(controller, 1);
    controller.place({ index: state().game.board.flat().indexOf(0), value: 4 });
    while (state().game.status === 'playing') playMoves(controller, 1);
    controller.playOn();
    playMoves(controller, 3);
    controller.undo();
    controller.newGame();
    await clock.advance(MINUTES);
    expect(await progressOf({ controller })).toMatchObject({
      kinds: [{ label: '2048 rules · 3×3 · goal 16 · with help', winRate: 1 }],
      awaitingReview: [],
    });
    expect(background.getState().reviewed).toBe(1);
  });

  test('follows an old game that another window plays on, deletes or erases', async () => {
    const parts = await withGames(3);
    await parts.clock.advance(2 * MINUTES);
    await progressOf(parts);
    const [first, second, third] = (await progressOf(parts)).games;
    const { controller } = await restart(parts.store, { clock: parts.clock });
    await controller.reopen(first.id);
    controller.undo();
    controller.deleteGame(second);
    await controller.eraseGames([third.id]);
    await controller.saved();
    for (let reading = 0; reading < 4; reading++) {
      expect((await progressOf(parts)).games).toMatchObject([{ moveCount: first.moveCount - 1 }]);
      await parts.clock.advance(2 * MINUTES);
    }
  });

  test.each(['', '{"version":1,"rows":[["x",1,{}]]}'])(
    'makes a damaged index again: %j',
    async (text) => {
      const parts = await withGames(2);
      parts.store.write('index.json', text);
      expect((await progressOf(parts)).games).toHaveLength(2);
      expect(JSON.parse(parts.store.read('index.json').text).rows).toHaveLength(3);
    },
  );

  test.each([0, 2])(
    'keeps the main history first, and its dates, after a look back in game %i',
    async (which) => {
      const parts = await withGames(3);
      const { games } = await progressOf(parts);
      await parts.clock.advance(60 * MINUTES);
      await parts.controller.reopen(games[which].id);
      parts.controller.undo();
      parts.controller.redo();
      const after = await progressOf(parts);
      expect(after.kinds[0]).toMatchObject({ kind: { assisted: false }, finished: { length: 2 } });
      expect(after.games.map(({ savedAt }) => savedAt)).toEqual(
        games.map(({ savedAt }) => savedAt),
      );
    },
  );

  test('tells its best from the record, once the best game is deleted', async () => {
    const parts = await withGames(5);
    const [kind] = (await progressOf(parts)).kinds;
    expect(describeLeftOut(kind)).toBe('');
    for (const game of kind.finished)
      if (game.score === kind.best) parts.controller.deleteGame(game);
    const [after] = (await progressOf(parts)).kinds;
    expect(describeLeftOut(after)).toBe(
      `Best is of these games; your record is ${parts.state().best}.`,
    );
  });

  test('counts games that a full store has not taken', async () => {
    const store = failingStore();
    const parts = await withGames(1, { store });
    store.full = true;
    await finish(parts, 2);
    expect((await progressOf(parts)).games).toHaveLength(2);
  });
});

describe('reviews in the background', () => {
  async function watched(count) {
    const parts = await withGames(count);
    const spare = fakeSolver();
    const background = reviewInBackground(parts.controller, () => spare);
    return { ...parts, spare, background };
  }

  test('take earlier games and each new one, in a solver of their own, once', async () => {
    const parts = await watched(2);
    const { spare, clock, store, state } = parts;
    const game = await finish(parts, 3);
    await clock.advance(MINUTES);
    expect(await keptReviews(store).read(state().gameId, game)).toBeDefined();
    expect(await progressOf(parts)).toMatchObject({ awaitingReview: [] });
    expect(spare.asked).toHaveLength(3);
    expect(parts.solver.asked).toEqual([]);
  });

  test('go back 200 games, and leave an older game the review that it has', async () => {
    const parts = await withGames(1);
    const { game, gameId } = parts.state();
    await keptReviews(parts.store).keep(gameId, game, 'normal', await engine.review(game));
    for (let seed = 2; seed <= 201; seed++) await finish(parts, seed);
    const spare = fakeSolver();
    reviewInBackground(parts.controller, () => spare);
    await parts.clock.advance(MINUTES);
    expect(spare.asked).toHaveLength(200);
    expect(await keptReviews(parts.store).read(gameId, game)).toBeDefined();
  });

  test('give accuracy and reasons, which a backup keeps without the reviews', async () => {
    const parts = await watched(2);
    const bad = verdict('blunder', { cost: 0.3, reason: { kind: 'buries', tile: 2 } });
    parts.spare.grade = async (moves) => ({
      value: moves.map((_, index) => (index === 0 ? bad : verdict('best'))),
    });
    await parts.clock.advance(MINUTES);
    const { kinds } = await progressOf(parts);
    expect(kinds[0].reasons).toEqual([{ reason: 'buries', count: 2 }]);
    expect(kinds[0].accuracy).toBeGreaterThan(0);

    const backup = await backUp(parts);
    expect([...readBackup(backup).keys()].join()).not.toMatch(/reviews|index/);
    const elsewhere = await setUp();
    await restore(elsewhere, backup);
    expect((await progressOf(elsewhere)).kinds).toEqual(kinds);
  });

  test('are made again of a game that has changed', async () => {
    const parts = await watched(1);
    await parts.clock.advance(MINUTES);
    parts.controller.undo();
    expect((await progressOf(parts)).games.map(findingsOf)).toEqual([undefined]);
  });

  test('keep nothing of a stand-in’s, and say what they lack', async () => {
    const parts = await watched(3);
    const missing = [{ file: 'weights.bin', reason: 'it is not here' }];
    parts.spare.fallback = { evaluator: 'heuristic', missing };
    await parts.clock.advance(MINUTES);
    expect(parts.background.getState().lacking).toMatchObject({ missing });
    expect(parts.spare.asked).toHaveLength(1);
    expect((await progressOf(parts)).awaitingReview).toHaveLength(3);

    parts.spare.fallback = undefined;
    parts.background.hurry();
    await settle();
    expect(parts.background.getState()).toMatchObject({ reviewed: 3, lacking: undefined });
  });

  test('wait while the AI plays, and while they are paused', async () => {
    const { controller, clock, spare, background } = await watched(1);
    controller.newGame({ size: 6 });
    controller.autoplay();
    await clock.advance(5000);
    const resume = background.pause();
    controller.stop();
    await clock.advance(5000);
    expect(spare.asked).toEqual([]);
    resume();
    await clock.advance(5000);
    expect(background.getState().reviewed).toBe(1);
  });
});
