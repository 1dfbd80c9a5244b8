import { describe, expect, test } from 'vitest';
import {
  engine,
  longerBy,
  NEARLY_LOST,
  played,
  playMoves,
  restart,
  settle,
  setUp,
} from './support.ts';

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
    controller.move('down');
    expect(state().notices).toEqual([]);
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

  test('past a win brings the goal back, to be won again in one saved game', async () => {
    const { controller, state, store } = await played(100, {
      game: engine.newGame({ goal: 16, seed: 1 }),
    });
    const { moveCount, board } = state().game;
    controller.playOn();
    playMoves(controller, 2);
    for (let back = 0; back < 3; back++) controller.undo();
    await controller.saved();

    const next = await restart(store);
    expect(next.state().game).toMatchObject({ goal: 16, status: 'playing' });
    playMoves(next.controller, 1);
    await next.controller.saved();
    expect((await restart(store)).state().game).toMatchObject({ status: 'won', moveCount, board });
    expect(store.list('games')).toHaveLength(1);
  });

  test('takes back one edit at a time, however many tiles it placed', async () => {
    const first = await played(2);
    const boards = [first.state().game.board];
    for (const [count, value] of [
      [8, 64],
      [1, 128],
      [3, 256],
    ]) {
      first.controller.place(...Array.from({ length: count }, (_, index) => ({ index, value })));
      boards.push(first.state().game.board);
    }
    await first.controller.saved();
    const { controller, state } = await restart(first.store);
    for (const [way, at] of [
      ['undo', 2],
      ['undo', 1],
      ['undo', 0],
      ['redo', 1],
      ['undo', 0],
    ]) {
      controller[way]();
      expect(state().game.board).toEqual(boards[at]);
    }
    controller.place({ index: 0, value: 512 });
    controller.place({ index: 1, value: 512 });
    controller.undo();
    expect(state().game.board[0][0]).toBe(512);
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

describe('advice', () => {
  async function advised() {
    const parts = await played(1);
    parts.controller.setAdvising(true);
    await parts.controller.saved();
    await settle();
    return parts;
  }

  test('goes on when its game is resumed or reopened, until it is ended', async () => {
    const { store } = await advised();
    const { controller, state } = await restart(store);
    const { gameId } = state();
    await settle();
    expect(state()).toMatchObject({ advising: true, hint: expect.anything() });
    controller.newGame();
    expect(state().advising).toBe(false);
    await controller.reopen(gameId);
    await settle();
    expect(state()).toMatchObject({ advising: true, hint: expect.anything() });
    controller.setAdvising(false);
    await controller.saved();
    expect((await restart(store)).state().advising).toBe(false);
  });

  test.each(['playTen', 'autoplay', 'stop'])('is not disturbed by %s', async (command) => {
    const { controller, state, clock } = await advised();
    const { game, hint } = state();
    controller[command]();
    await clock.advance(2000);
    expect(state()).toMatchObject({ advising: true, game, hint });
    expect(state().game.moveCount).toBe(1);
  });

  test('lets a wrong tile be taken back with undo switched off', async () => {
    const { controller, state } = await advised();
    const { board } = state().game;
    controller.changeSettings({ undo: false });
    playMoves(controller, 1);
    controller.supplyTile({ index: state().pending.board.flat().indexOf(0), value: 4 });
    controller.undo();
    expect(state().game.board).toEqual(board);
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
