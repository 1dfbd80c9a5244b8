import { expect, test } from 'vitest';
import { ownMoves } from '../src/index.ts';
import { engine, longerBy, played, playMoves, restart, settle } from './support.ts';

async function ownIn(controller) {
  const games = await controller.pastGames();
  return ownMoves(games.find(({ id }) => id === controller.getState().gameId));
}

test('the AI’s moves are not the player’s, in the next sitting either', async () => {
  const { controller, clock, store } = await played(2);
  controller.playTen();
  await clock.advance(20_000);
  playMoves(controller, 2);
  await controller.saved();
  expect(await ownIn((await restart(store)).controller)).toEqual([0, 1, 12, 13]);
});

test('a redone move stays the AI’s, and one made in its place is the player’s', async () => {
  const { controller, clock } = await played(1);
  controller.playTen();
  await clock.advance(2500);
  controller.undo();
  controller.undo();
  controller.redo();
  expect(await ownIn(controller)).toEqual([0]);
  playMoves(controller, 2);
  expect(await ownIn(controller)).toEqual([0, 3, 4]);
});

test('a hint or an undo leaves the moves the player’s, and the adviser does not', async () => {
  const { controller, state } = await played(2);
  controller.undo();
  controller.hint();
  await settle();
  playMoves(controller, 1);
  controller.setAdvising(true);
  playMoves(controller, 1);
  controller.supplyTile({ index: state().pending.board.flat().indexOf(0), value: 2 });
  expect(state().game.moveCount).toBe(3);
  expect(await ownIn(controller)).toEqual([0, 1]);
});

test('a retry and an imported game hold none of the player’s moves', async () => {
  const { controller, state } = await played(5);
  controller.retry(state().game, 2);
  playMoves(controller, 2);
  expect(await ownIn(controller)).toEqual([]);
  controller.open(longerBy(engine.newGame({ seed: 2 }), 3));
  playMoves(controller, 2);
  expect(await ownIn(controller)).toEqual([]);
});

test('with no note of who moved, only a game that is not assisted is the player’s', () => {
  expect(ownMoves({ moveCount: 2, assisted: false, notes: {} })).toEqual([0, 1]);
  expect(ownMoves({ moveCount: 2, assisted: true, notes: {} })).toEqual([]);
});
