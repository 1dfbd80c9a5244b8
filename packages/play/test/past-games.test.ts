import { readBoard, writeGame } from '@kibitz/engine';
import { describe, expect, test, vi } from 'vitest';
import {
  engine,
  failingStore,
  longerBy,
  moveCounts,
  played,
  playMoves,
  restart,
  setUp,
} from './support.ts';

describe('past games', () => {
  test('one stray key cannot erase a game', async () => {
    const { controller, state } = await played(7);
    const { gameId, game } = state();
    controller.newGame();
    expect(await controller.reopen(gameId)).toBe(true);
    expect(state().game.board).toEqual(game.board);
  });

  test('are listed newest first, without those never played', async () => {
    const { controller, clock } = await played(3);
    for (const moves of [0, 5]) {
      await clock.advance(1000);
      controller.newGame();
      playMoves(controller, moves);
    }
    expect(await controller.pastGames()).toMatchObject([{ moveCount: 5 }, { moveCount: 3 }]);
  });

  test('a file put there by hand is listed and plays on', async () => {
    const { controller, state, store } = await played(0);
    store.write('games/mine.kibitz', writeGame(longerBy(engine.newGame({ seed: 2 }), 9)));
    expect(await moveCounts(controller)).toEqual([0, 9]);
    await controller.reopen('mine');
    playMoves(controller, 1);
    await controller.saved();
    expect(state().gameId).toBe('mine');
    expect((await restart(store)).state().game.moveCount).toBe(10);
  });

  test('a file in another format is never appended to', async () => {
    const { controller, store } = await played(0);
    store.write('games/verse.kibitz', '4x4-1_00000g');
    await controller.reopen('verse');
    playMoves(controller, 1);
    await controller.saved();
    expect(store.read('games/verse.kibitz').text).toBe('4x4-1_00000g');
    expect((await restart(store)).state().game.moveCount).toBe(1);
  });

  test('hold a game exactly when that is promised', async () => {
    const { controller, state } = await played(0, { game: undefined });
    for (const [start, kept] of [
      [() => controller.newGame(), false],
      [() => controller.newGame({ seed: 7 }), false],
      [() => controller.open(engine.newGame({ board: readBoard('91/00') })), true],
      [() => playMoves(controller, 1), true],
    ]) {
      start();
      await controller.saved();
      const { gameId } = state();
      expect(controller.wouldKeep()).toBe(kept);
      controller.newGame();
      expect((await controller.pastGames()).some(({ id }) => id === gameId)).toBe(kept);
    }
  });

  test('one that is reopened stays put until it is played', async () => {
    const { controller, state, clock } = await played(3);
    const { gameId } = state();
    await clock.advance(1000);
    controller.newGame();
    playMoves(controller, 5);
    await clock.advance(1000);
    await controller.reopen(gameId);
    expect(await controller.pastGames()).toMatchObject([{ moveCount: 5 }, { moveCount: 3 }]);
    playMoves(controller, 1);
    expect(await controller.pastGames()).toMatchObject([{ moveCount: 4 }, { moveCount: 5 }]);
  });

  test('an imported game is kept once, and the board stays as it is', async () => {
    const { controller, store } = await played(3);
    const text = writeGame(longerBy(engine.newGame({ seed: 2 }), 9));
    const id = await controller.keep(engine.readGame(text));
    expect(await controller.keep(engine.readGame(text))).toBe(id);
    const next = await restart(store);
    expect(next.state().game.moveCount).toBe(3);
    expect(await moveCounts(next.controller)).toEqual([3, 9]);
  });

  test('a deal that is opened again goes on, until it has ended', async () => {
    const deal = () => engine.newGame({ seed: 5, size: 2 });
    const { controller, state, store } = await played(0, { game: undefined });
    for (const moves of [0, 0, 2, 0]) {
      await controller.receive(deal());
      playMoves(controller, moves);
    }
    expect(await moveCounts(controller)).toEqual([2]);
    expect((await setUp({ store, game: deal(), rejoin: true })).state().game.moveCount).toBe(2);
    playMoves(controller, 100);
    await controller.receive(deal());
    expect(state().game.moveCount).toBe(0);
  });

  test('a position that is opened again and again is listed once', async () => {
    const { controller, state } = await played(0, { game: undefined });
    for (const seed of [1, 2, 3])
      await controller.receive(engine.newGame({ board: readBoard('91/00'), seed }));
    expect(state().game.settings.seed).toBe(3);
    expect(await moveCounts(controller)).toEqual([0]);
  });
});

describe('deleting', () => {
  const DAY = 86_400_000;

  async function deleted() {
    const parts = await played(20);
    const [summary] = await parts.controller.pastGames();
    parts.controller.deleteGame(summary);
    await parts.controller.saved();
    return { ...parts, id: summary.id };
  }

  test('the current game starts another, keeps the record, and can be undone later', async () => {
    const { store, id } = await deleted();
    const { controller, state } = await restart(store);
    expect(await moveCounts(controller)).toEqual([0]);
    expect(state().best).toBeGreaterThan(0);
    expect(await controller.deletedGames()).toMatchObject([{ id, moveCount: 20 }]);
    controller.undeleteGame(id);
    expect(await moveCounts(controller)).toEqual([0, 20]);
    expect(await controller.deletedGames()).toEqual([]);
  });

  test('erases all that belongs to the game after 30 days', async () => {
    const { controller, store, clock, id } = await deleted();
    store.write(`reviews/${id}.json`, '{}');
    for (let day = 0; day <= 31; day++) {
      expect(await controller.deletedGames()).toHaveLength(1);
      await clock.advance(DAY);
    }
    expect(await controller.deletedGames()).toEqual([]);
    expect(store.list().filter((name) => name.includes(id))).toEqual([]);
  });

  test.each([3, 29, 40, 9000])(
    'by a clock %i days behind leaves 30 days once that is put right',
    async (days) => {
      const { controller, clock } = await deleted();
      await controller.deletedGames();
      await clock.advance(days * DAY);
      const counts = [];
      for (let day = 0; day <= 31; day++) {
        counts.push((await controller.deletedGames()).length);
        await clock.advance(DAY);
      }
      expect(counts).toEqual([...Array(31).fill(1), 0]);
    },
  );

  test('is undone by a move in another window', async () => {
    const other = await played(20);
    const { controller } = await restart(other.store);
    controller.deleteGame((await controller.pastGames())[0]);
    expect(await moveCounts(controller)).toEqual([0]);
    await other.clock.advance(1000);
    playMoves(other.controller, 1);
    await other.controller.saved();
    expect(await moveCounts(controller)).toEqual([0, 21]);
  });

  test('holds against Back, a reload, and a window that is returned to', async () => {
    const other = await played(20);
    const { gameId } = other.state();
    const here = await restart(other.store);
    here.controller.deleteGame({ id: gameId });
    expect(await here.controller.reopen(gameId)).toBe(false);
    await other.controller.refresh();
    for (const { state } of [here, other, await restart(other.store, { resume: gameId })]) {
      expect(state()).toMatchObject({
        game: { moveCount: 0 },
        notices: [{ text: expect.stringContaining('has been deleted') }],
      });
    }
    expect(await here.controller.deletedGames()).toMatchObject([{ moveCount: 20 }]);
  });

  test('for good is told in plain words, until the next move', async () => {
    const { controller, state, id } = await deleted();
    await controller.eraseGames([id]);
    await controller.reopen(id);
    expect(state().notices).toMatchObject([{ text: 'That game is no longer here.' }]);
    playMoves(controller, 1);
    expect(state().notices).toEqual([]);
  });

  test('lists the store no more often for many expired games than for one', async () => {
    async function listingsFor(count) {
      const { controller, store, clock, state } = await played(1);
      for (let game = 0; game < count; game++) {
        controller.deleteGame({ id: state().gameId });
        playMoves(controller, 1);
        await controller.saved();
      }
      for (const _ of ['a gap that does not count', 'one that does']) {
        await controller.deletedGames();
        await clock.advance(31 * DAY);
      }
      const list = vi.spyOn(store, 'list');
      expect(await moveCounts(controller)).toEqual([1]);
      expect(store.stamps('games').size).toBe(1);
      return list.mock.calls.length;
    }
    expect(await listingsFor(20)).toBe(await listingsFor(1));
  });

  test('makes room on a full disk', async () => {
    const { controller, store } = await played(20, { store: failingStore() });
    store.full = true;
    const [summary] = await controller.pastGames();
    controller.deleteGame(summary);
    expect(await controller.deletedGames()).toMatchObject([{ id: summary.id }]);
    await controller.eraseGames([summary.id]);
    expect(store.list('games')).toEqual([]);
  });
});
