import { describe, expect, test } from 'vitest';
import { createSolver } from '../src/index.ts';
import { engine, NEARLY_LOST, playMoves, settle, setUp } from './support.ts';

describe('a hint', () => {
  test('uses the level and the game’s share of 4s, and marks the game assisted', async () => {
    const game = engine.newGame({ fourRate: 0.3 });
    const { controller, state, solver } = await setUp({ game, overrides: { level: 'strong' } });
    controller.hint();
    expect(state().thinking).toBe(true);
    await settle();
    expect(solver.asked).toEqual([
      {
        board: game.board,
        options: { level: 'strong', fourRate: 0.3, goal: 2048, explain: true, skill: 3100 },
      },
    ]);
    expect(state()).toMatchObject({ thinking: false, game: { assisted: true } });
    expect(state().hint.best).toBe(engine.legalMoves(game.board)[0]);
  });

  test.each([
    ['the board has changed', (controller) => playMoves(controller, 1)],
    ['another game is open', (controller) => controller.newGame()],
    ['it was called off', (controller) => controller.stop()],
  ])('is dropped when %s', async (_, interrupt) => {
    const { controller, state, solver } = await setUp();
    solver.held = true;
    controller.hint();
    interrupt(controller);
    await solver.release();
    expect(state()).toMatchObject({ hint: undefined, thinking: false, game: { assisted: false } });
  });

  test('never queues up behind a slow search', async () => {
    const { controller, state, solver } = await setUp();
    solver.held = true;
    for (let turn = 0; turn < 10; turn++) {
      playMoves(controller, 1);
      controller.hint();
    }
    await settle();
    await solver.release();
    await solver.release();
    expect(solver.asked).toHaveLength(2);
    expect(solver.asked[1].board).toEqual(state().game.board);
    expect(state().hint).toBeDefined();
  });

  test('given while the weights load is renewed when they come', async () => {
    const { controller, state, solver, clock } = await setUp();
    solver.fallback = { reason: 'loading', text: 'Loading.' };
    controller.hint();
    await settle();
    expect(state()).toMatchObject({ fallback: solver.fallback, notices: [] });
    await clock.advance(10_000);
    expect(solver.asked).toHaveLength(1);
    solver.fallback = undefined;
    solver.deliverData();
    await settle();
    expect(state().fallback).toBeUndefined();
    expect(solver.asked).toHaveLength(2);
  });
});

describe('ten moves', () => {
  test('come a second apart, and then stop', async () => {
    const { controller, state, clock } = await setUp();
    controller.playTen();
    await clock.advance(2500);
    expect(state()).toMatchObject({ aiMovesLeft: 7, change: 'ai', game: { moveCount: 3 } });
    await clock.advance(60_000);
    expect(state()).toMatchObject({ aiMovesLeft: 0, game: { moveCount: 10, assisted: true } });
  });

  test('end with the game', async () => {
    const { controller, state } = await setUp({ game: engine.newGame({ board: NEARLY_LOST }) });
    controller.playTen();
    await settle();
    expect(state()).toMatchObject({ aiMovesLeft: 0, game: { status: 'lost' } });
  });
});

describe('autoplay', () => {
  test('follows a change of speed at once', async () => {
    const { controller, state, clock } = await setUp({ overrides: { delay: 1000 } });
    controller.autoplay();
    await clock.advance(10);
    controller.changeSettings({ delay: 100 });
    await clock.advance(450);
    expect(state().game.moveCount).toBe(6);
  });

  test('gives way to the player, even in the middle of a search', async () => {
    const { controller, state, solver, clock } = await setUp();
    solver.held = true;
    controller.autoplay();
    playMoves(controller, 1);
    await solver.release();
    await clock.advance(5000);
    expect(state()).toMatchObject({ aiMovesLeft: 0, game: { moveCount: 1 } });
  });

  test.each(['random', 'hard', 'evil'])(
    'flat out plays the seed’s own %s game',
    async (spawner) => {
      const game = engine.newGame({ size: 3, seed: 5, spawner });
      const overrides = { delay: 0, level: 'fast' };
      const { controller, state } = await setUp({ game, overrides, solver: createSolver() });
      controller.autoplay();
      while (state().aiMovesLeft) await settle();

      let expected = game;
      const options = { level: 'fast', fourRate: game.settings.fourRate };
      while (expected.status === 'playing') {
        expected = expected.move((await engine.analyze(expected.board, options)).best);
      }
      expect([...state().game.turns()]).toEqual([...expected.turns()]);
      expect(state().revision).toBeLessThan(expected.moveCount);
    },
  );

  test('flat out asks for a batch before it shows the last, and drops it if stale', async () => {
    const { controller, state, solver } = await setUp({ overrides: { delay: 0 } });
    solver.held = true;
    controller.autoplay();
    let askedWhenShown = 0;
    controller.subscribe(() => {
      askedWhenShown ||= state().game.moveCount && solver.asked.length;
    });
    await solver.release();
    expect(askedWhenShown).toBe(2);
    expect(solver.asked[1].board).toEqual(state().game.board);

    playMoves(controller, 1);
    await solver.release();
    expect(solver.asked).toHaveLength(2);
    expect(state()).toMatchObject({ aiMovesLeft: 0, game: { moveCount: 4 } });
  });

  test('stops with a notice when the solver fails', async () => {
    const solver = { analyze: () => Promise.reject(new Error('no worker')) };
    const { controller, state } = await setUp({ solver });
    controller.autoplay();
    await settle();
    expect(state().aiMovesLeft).toBe(0);
    expect(state().notices[0].text).toContain('no worker');
  });

  test('says once that the heuristic stands in', async () => {
    const { controller, state, solver, clock } = await setUp();
    solver.fallback = { reason: 'unavailable', missing: [{ file: 'a.bin' }], text: 'No weights.' };
    controller.autoplay();
    await settle();
    expect(state().notices).toEqual([{ topic: 'data', text: 'No weights.' }]);
    controller.dismiss(state().notices[0]);
    await clock.advance(1000);
    expect(state()).toMatchObject({ notices: [], fallback: solver.fallback });
  });
});

describe('the adviser', () => {
  const board = [
    [0, 2, 2],
    [0, 0, 0],
  ];

  async function advised() {
    const parts = await setUp({ game: engine.newGame({ board }) });
    parts.controller.setAdvising(true);
    parts.controller.move('left');
    return parts;
  }

  test('takes the new tile by hand, and advises on the result', async () => {
    const { controller, state, solver } = await advised();
    expect(state().pending.board[0]).toEqual([4, 0, 0]);
    expect(state().game.moveCount).toBe(0);
    controller.supplyTile({ index: 5, value: 4 });
    await settle();
    const after = [
      [4, 0, 0],
      [0, 0, 4],
    ];
    expect(state()).toMatchObject({ pending: undefined, game: { board: after, score: 4 } });
    expect(solver.asked.at(-1).board).toEqual(after);
    expect(state().hint).toBeDefined();
  });

  test('refuses a tile in a full cell, and undo takes the slide back', async () => {
    const { controller, state } = await advised();
    expect(() => controller.supplyTile({ index: 0, value: 2 })).toThrow();
    expect(state().pending).toBeDefined();
    controller.undo();
    expect(state()).toMatchObject({ pending: undefined, game: { board } });
  });
});
