import { describe, expect, test } from 'vitest';
import { engine, longerBy, NEARLY_LOST, playMoves, setUp } from './support.ts';

describe('moves', () => {
  test('twenty in a burst all count, in order', async () => {
    const { controller, state, game } = await setUp();
    playMoves(controller, 20);
    expect(state().game.board).toEqual(longerBy(game, 20).board);
    expect(state()).toMatchObject({ revision: 20, change: 'move' });
  });

  test('a blocked move changes nothing', async () => {
    const { controller, state } = await setUp({ game: engine.newGame({ board: NEARLY_LOST }) });
    const before = state();
    expect(controller.move('left')).toBe(false);
    expect(state()).toBe(before);
  });

  test('a merge past the largest tile is refused with a notice', async () => {
    const board = [
      [2 ** 48, 2 ** 48],
      [0, 0],
    ];
    const { controller, state } = await setUp({ game: engine.newGame({ board }) });
    expect(controller.move('left')).toBe(false);
    expect(state().notices).toMatchObject([{ topic: 'limit' }]);
  });

  test('listeners hear of changes until they leave', async () => {
    const { controller } = await setUp();
    let heard = 0;
    const leave = controller.subscribe(() => heard++);
    playMoves(controller, 2);
    leave();
    playMoves(controller, 2);
    expect(heard).toBe(2);
  });
});

describe('undo', () => {
  test('works after the game is lost, and redo returns there', async () => {
    const { controller, state } = await setUp({ game: engine.newGame({ board: NEARLY_LOST }) });
    controller.move('right');
    expect(state().game.status).toBe('lost');
    controller.undo();
    expect(state().game.board).toEqual(NEARLY_LOST);
    controller.redo();
    expect(state().game.status).toBe('lost');
  });

  test('can be switched off', async () => {
    const { controller, state } = await setUp();
    controller.changeSettings({ undo: false });
    playMoves(controller, 1);
    controller.undo();
    expect(state().game).toMatchObject({ moveCount: 1, assisted: false });
  });
});

describe('placing', () => {
  test('can win a game, which can then be carried on', async () => {
    const { controller, state } = await setUp({ game: engine.newGame({ rules: '1024' }) });
    controller.place({ index: 3, value: 1024 });
    expect(state().game).toMatchObject({ status: 'won', assisted: true, moveCount: 0 });
    controller.playOn();
    expect(state().game).toMatchObject({ status: 'playing', goal: null });
  });

  test('one bad tile leaves them all out', async () => {
    const { controller, state, game } = await setUp();
    expect(() => controller.place({ index: 0, value: 64 }, { index: 1, value: 3 })).toThrow();
    expect(state().game).toBe(game);
  });
});

describe('other games', () => {
  test('a new game follows the stored choices', async () => {
    const { controller, state } = await setUp();
    const choices = { rules: 'endless', size: { rows: 3, cols: 5 }, spawner: 'hard', fourRate: 0 };
    controller.changeSettings({ choices });
    controller.newGame();
    expect(state().game.settings).toMatchObject(choices);
  });

  test('a position that was set up counts as assisted', async () => {
    const { controller, state } = await setUp();
    expect(state().game.assisted).toBe(false);
    controller.newGame({ board: NEARLY_LOST });
    expect(state().game.assisted).toBe(true);
  });

  test('trying again keeps the original whole', async () => {
    const { controller, state } = await setUp();
    playMoves(controller, 10);
    await controller.saved();
    const { game, gameId } = state();
    controller.retry(game, 4);
    playMoves(controller, 1);
    expect(state().game).toMatchObject({ moveCount: 5, assisted: true });
    expect(await controller.loadGame(gameId)).toMatchObject({ moveCount: 10, assisted: false });
  });
});
