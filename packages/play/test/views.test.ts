import { readBoard } from '@kibitz/engine';
import { describe, expect, test } from 'vitest';
import {
  describeResult,
  figuresOf,
  isIdleVisit,
  openReview,
  playDaily,
  progressOf,
  readOffers,
  readProgress,
  startExploring,
  viewGame,
  viewReview,
  watchMoments,
} from '../src/index.ts';
import { BRINK, DAY, opened, practising, solver, until } from './practice-support.ts';
import { engine, fakeClock, longerBy, playMoves, restart, settle, setUp } from './support.ts';

const from = (code, options) => engine.newGame({ board: readBoard(code), seed: 1, ...options });

function lost(game) {
  return game.status === 'lost' ? game : lost(longerBy(game.playOn(), 1));
}

async function keep({ controller, clock }, game, notes = {}) {
  await clock.advance(60_000);
  const { library } = controller.saving;
  library.save(library.create(game, notes));
  await controller.saved();
}

test('after a win the goal is the next tile, and a loss still tells of the win', async () => {
  const { controller, state } = await setUp({ game: from('aa00/0000/0000/0000') });
  expect(viewGame(state()).stats.goal).toEqual(['Goal', '2048']);
  controller.move('left');
  controller.playOn();
  expect(viewGame(state()).stats.goal).toEqual(['Goal', '4096']);
  playMoves(controller, 2000);
  expect(viewGame(state()).ending).toMatchObject({
    title: 'Game over.',
    text: expect.stringContaining('You won with 2048'),
  });
  expect(describeResult(progressOf(state().game))).toBe('won');
});

test('a game with no goal shows none', async () => {
  const { state } = await setUp({ game: engine.newGame({ rules: 'endless', seed: 1 }) });
  expect(Object.keys(viewGame(state()).stats)).toEqual(['score', 'best', 'moves']);
});

test('an earlier day’s unfinished deal is named, and today’s is offered', async () => {
  const { controller, store, clock } = await practising();
  await playDaily(controller);
  const { date } = controller.getState().notes.daily;
  playMoves(controller, 3);
  await controller.saved();
  const later = await practising({ store, clock, game: undefined });
  expect(isIdleVisit(later.state(), clock.now())).toBe(false);
  await clock.advance(DAY);
  expect(isIdleVisit(later.state(), clock.now())).toBe(true);
  expect(viewGame(later.state(), clock.now()).remark).toContain(`This is the deal of ${date}.`);
  const [first] = await readOffers(later.controller, later.practice);
  expect(first).toMatchObject({ title: 'Daily deal', note: 'new' });
  playMoves(later.controller, 1);
  expect(isIdleVisit(later.state(), clock.now())).toBe(false);
});

test('puzzles are offered while a finished game has not been searched for them', async () => {
  const parts = await practising();
  const offer = async () =>
    (await readOffers(parts.controller, parts.practice)).find(
      ({ opens }) => opens.kind === 'puzzles',
    );
  expect(await offer()).toBeUndefined();
  await keep(parts, lost(engine.newGame({ size: 2, seed: 1 })));
  expect((await offer()).note).toMatch(/^Puzzles from your own games/);
  (await opened(parts.practice, { kind: 'puzzles' })).close();
  expect((await offer())?.note ?? '').not.toMatch(/^Puzzles from/);
});

test('a board that is past 2048 gets no offer of a first 2048', async () => {
  expect((await setUp({ game: from('e100/0000/0000/0000') })).state().isNewcomer).toBe(false);
});

describe('moments', () => {
  async function titlesOf(parts, moves) {
    const moments = watchMoments(parts.controller);
    const titles = new Set();
    moments.subscribe(() => titles.add(moments.getState().moment?.title));
    for (let made = 0; made < moves; made++) {
      parts.controller.move(
        (await engine.analyze(parts.state().game.board, { level: 'fast' })).best,
      );
      await settle();
    }
    await parts.clock.advance(3000);
    expect(moments.getState().moment).toBeUndefined();
    moments.close();
    return [...titles].filter(Boolean);
  }

  test('a set position neither earns a first nor uses one up', async () => {
    const parts = await setUp({ game: from('3300/0000/0000/0000') });
    const { controller } = parts;
    const moments = watchMoments(controller);
    controller.move('left');
    controller.open(from('aa00/2000/4310/8652'));
    controller.move('left');
    await until(() => moments.getState().moment);
    expect(moments.getState()).toEqual({
      moment: { kind: 'win', title: '2048!', tile: 2048 },
      isNewBest: false,
    });
    expect(viewGame(parts.state()).ending).toEqual({ title: 'You win!', text: 'Score 2,048.' });
    moments.close();
    await controller.saved();

    const later = await restart(parts.store);
    later.controller.newGame({ seed: 1 });
    expect(await titlesOf(later, 100)).toEqual(['Your first 128!']);
  });

  test('a new best and a largest tile yet are each marked once', async () => {
    const parts = await setUp();
    await keep(parts, longerBy(engine.newGame({ seed: 2 }), 20));
    expect(await titlesOf(parts, 100)).toEqual(['A new best score!', 'Your first 128!']);
  });
});

test('a visit with no game under way offers the game left, the daily deal, puzzles and the next step', async () => {
  const parts = await practising();
  const { controller, practice, store, clock } = parts;
  playMoves(controller, 3);
  await controller.saved();
  expect(isIdleVisit((await restart(store)).state(), clock.now())).toBe(false);
  await clock.advance(60_000);
  controller.newGame();
  await controller.saved();
  expect(isIdleVisit((await restart(store)).state(), clock.now())).toBe(true);

  const { moves, target, evaluator } = await engine.analyze(BRINK, { explain: true });
  const puzzle = { fourRate: 0.1, goal: null, target, evaluator, moves, played: 'right' };
  for (let tile = 1; tile <= 8; tile++)
    await practice.puzzles.add({ ...puzzle, board: BRINK.with(0, [2, 2, 2 ** tile]) });
  const offers = await readOffers(controller, practice);
  expect(offers.map(({ title, note }) => `${title}: ${note}`)).toEqual([
    expect.stringMatching(/^Back to your game: /),
    'Daily deal: new',
    'Your mistakes: 5 for today',
    'Your first 2048: 1. First steps',
  ]);
  await offers[0].opens.game();
  expect(parts.state().game.moveCount).toBe(3);

  for (const key of (await practice.puzzles.due()).slice(0, 5))
    await practice.puzzles.note(key, 'solved');
  expect(await practice.puzzles.counts()).toMatchObject({ due: 3, today: 0, solved: 5 });
  await clock.advance(DAY);
  expect((await practice.puzzles.counts()).today).toBeGreaterThan(0);
});

test('progress opens on a first win, even one with help, and its best is a finished game’s', async () => {
  const parts = await setUp();
  await keep(parts, from('aa00/0000/0000/0000').move('left').markAssisted(), { aiMoves: [] });
  for (const seed of [1, 2, 3]) await keep(parts, lost(engine.newGame({ seed })));
  await keep(parts, longerBy(from('1100/0000/0000/0000', { score: 9000 }), 1));
  const [first, second] = (await readProgress(parts.controller.saving)).kinds.map((kind) =>
    Object.fromEntries(figuresOf(kind)),
  );
  expect(first.Won).toBe('100%');
  expect(Number(second.Best.replace(',', ''))).toBeLessThan(9000);
});

test('a review of a small board offers practice from any move', async () => {
  const game = longerBy(engine.newGame({ size: { rows: 3, cols: 4 }, seed: 1 }), 3);
  const review = openReview(game, { clock: fakeClock(), solvers: [solver] });
  await review.run.finished;
  expect(viewReview(review, 'yours')).toMatchObject({
    canPractise: true,
    place: ['Move', '1 of 3'],
  });
});

test('exploring plays, takes a chosen tile or one by chance, steps back, and leaves the game', async () => {
  const { controller, state, solver } = await setUp({ game: from('1100/0000/0000/0000') });
  const explorer = startExploring(engine, solver, await controller.explore());
  const board = () => explorer.getState().game.board;
  explorer.chooseTile(4);
  explorer.move('left');
  explorer.supplyTile({ index: 15, value: 4 });
  expect(board()).toEqual(readBoard('2000/0000/0000/0002'));
  explorer.move('up');
  explorer.chooseTile('chance');
  await settle();
  expect(solver.asked.at(-1).board).toEqual(board());
  expect(explorer.getState()).toMatchObject({
    game: { moveCount: 2 },
    hint: { best: expect.any(String) },
  });
  expect(startExploring(engine, solver, explorer.saved()).getState().game.board).toEqual(board());
  explorer.back();
  expect(board()).toEqual(readBoard('2000/0000/0000/0002'));
  expect(state().game).toMatchObject({ moveCount: 0, assisted: true });
  expect(explorer.getState().game.settings.seed).not.toBe(state().game.settings.seed);
});

test("a board says something of who built it, and a retry keeps its review's skill", async () => {
  const skillAsked = async ({ controller, solver }) => {
    controller.hint();
    await settle();
    return solver.asked.at(-1).options.skill;
  };
  const parts = await setUp({ game: from('b987/0012/0000/0000') });
  expect(await skillAsked(parts)).toBeGreaterThan(20_000);
  parts.controller.retry(longerBy(from('1000/0000/0000/0001'), 5), 3, 90_000);
  expect(await skillAsked(parts)).toBe(90_000);
});
