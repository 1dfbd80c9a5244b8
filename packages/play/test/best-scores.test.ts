import { writeGame } from '@kibitz/engine';
import { describe, expect, test } from 'vitest';
import { anotherLike } from '../src/index.ts';
import { engine, longerBy, played, playMoves, restart, settle, setUp } from './support.ts';

describe('best scores', () => {
  test('survive winning and quitting', async () => {
    const game = engine.newGame({ rules: '1024', goal: 16, seed: 1 });
    const { state, store } = await played(100, { game });
    expect(state().game.status).toBe('won');
    const next = await setUp({ store, game });
    expect(next.state().best).toBe(state().game.score);
  });

  test.each([
    { rules: 'endless' },
    { size: 5 },
    { spawner: 'evil' },
    { fourRate: 0.25 },
    { goal: 64 },
  ])('are kept apart from games with %o', async (other) => {
    const { controller, state } = await played(20);
    controller.newGame(other);
    expect(state().best).toBe(0);
    controller.newGame({});
    expect(state().best).toBeGreaterThan(0);
  });

  test('made with help stand beside those made without', async () => {
    const { controller, state } = await played(20);
    const alone = state().game.score;
    controller.hint();
    await settle();
    playMoves(controller, 20);
    expect(controller.bestScores()).toMatchObject([
      { assisted: false, score: alone },
      { assisted: true, score: state().game.score },
    ]);
  });

  test('are not set by opening a game', async () => {
    const { controller } = await played(0);
    controller.open(longerBy(engine.newGame({ seed: 3 }), 30));
    expect(controller.bestScores()).toEqual([]);
  });

  const foreign = () => longerBy(engine.newGame({ seed: 3 }), 30);

  test.each([
    ['opened', (controller) => controller.open(foreign())],
    ['kept and reopened', async (it) => it.reopen(await it.keep(foreign()))],
    ['a position with a score', (it) => it.newGame({ board: foreign().board, score: 5000 })],
    [
      'tried again from its review',
      async (controller) => {
        const game = foreign();
        await controller.keep(game);
        controller.retry(game, 20);
      },
    ],
    [
      'tried again from past games',
      async (it) => it.retry(await it.loadGame(await it.keep(foreign())), 20),
    ],
  ])('are not set by an imported game: %s', async (_, bringIn) => {
    const { controller, state, store } = await played(0);
    await bringIn(controller);
    const { moveCount } = state().game;
    playMoves(controller, 3);
    await controller.saved();
    const next = await restart(store);
    playMoves(next.controller, 3);
    next.controller.undo();
    expect(next.state().game.moveCount).toBe(moveCount + 5);
    next.controller.retry(next.state().game, moveCount + 1);
    playMoves(next.controller, 1);
    expect(next.controller.bestScores()).toEqual([]);
  });

  test('are not set by a game that the app is started on', async () => {
    const { controller } = await played(5, { game: foreign() });
    expect(controller.bestScores()).toEqual([]);
  });

  test('are set by trying again in a game of your own', async () => {
    const { controller, state } = await played(20);
    controller.retry(state().game, 15);
    playMoves(controller, 20);
    expect(controller.bestScores()).toContainEqual(
      expect.objectContaining({ assisted: true, score: state().game.score }),
    );
  });

  test('follow a game into the assisted list, whatever an undo takes back', async () => {
    const game = engine.newGame({ seed: 2, goal: 32 });
    const { controller, state } = await played(100, { game });
    const record = state().best;
    controller.undo();
    expect(state().game.score).toBeLessThan(record);
    expect(state().best).toBe(record);
    controller.newGame(anotherLike(game));
    playMoves(controller, 3);
    controller.undo();
    expect(state().best).toBe(record);
  });

  test('never show a figure that is not kept', async () => {
    const { controller, state } = await played(20);
    const { best } = state();
    controller.open(longerBy(engine.newGame({ seed: 3 }), 60));
    expect(state().game.score).toBeGreaterThan(best);
    expect(state().best).toBe(best);
  });

  test.each([
    ['emptied', (store) => store.write('best-scores.json', '')],
    ['removed', (store) => store.remove('best-scores.json')],
    ['left behind', (store) => store.write('best-scores.json', '{"version":2,"scores":[]}')],
  ])('are made again from the games when their file is %s', async (_, spoil) => {
    const { controller, store } = await played(30);
    controller.undo();
    playMoves(controller, 30);
    for (let step = 0; step < 20; step++) controller.undo();
    await controller.saved();
    spoil(store);
    const next = await restart(store);
    expect(next.controller.bestScores()).toEqual(controller.bestScores());
    expect(controller.bestScores()).toHaveLength(2);
  });

  test('lose only the one that is damaged, of games that are gone', async () => {
    const { controller, store } = await played(20);
    controller.newGame({ size: 5, seed: 1 });
    playMoves(controller, 20);
    await controller.eraseGames((await controller.pastGames()).map(({ id }) => id));
    store.write(
      'best-scores.json',
      store.read('best-scores.json').text.replace('"rows":4', '"rows":0'),
    );
    expect((await restart(store)).controller.bestScores()).toMatchObject([{ size: { rows: 5 } }]);
  });

  test('are not set by a file that is put among the saves, nor once the index is lost', async () => {
    const { controller, store } = await played(0);
    await controller.keep(foreign());
    store.write('games/friend.kibitz', writeGame(longerBy(engine.newGame({ seed: 4 }), 40)));
    store.remove('index.json');
    const next = await restart(store);
    await next.controller.reopen('friend');
    playMoves(next.controller, 3);
    expect((await next.controller.pastGames()).map(({ notes }) => notes.imported)).toEqual([
      true,
      true,
    ]);
    expect(next.controller.bestScores()).toEqual([]);
  });
});
