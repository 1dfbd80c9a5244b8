import fc from 'fast-check';
import { expect } from 'vitest';
import { DIRECTIONS, KibitzError, RULE_SET_NAMES, SPAWNERS } from '../../src/index.ts';

/** Everything that can be seen of a game's present position. */
export function view(game) {
  const { settings, board, score, moveCount, goal, status, assisted, lastStep } = game;
  const { canUndo, canRedo } = game;
  return { settings, board, score, moveCount, goal, status, assisted, lastStep, canUndo, canRedo };
}

/** The game at each of its steps, undone ones included. */
export function allViews(game) {
  let step = game;
  while (step.canUndo) step = step.undo();
  const views = [view(game), view(step)];
  while (step.canRedo) {
    step = step.redo();
    views.push(view(step));
  }
  return views;
}

/** Turns through the directions until the game has so many moves, or ends. */
export function playTo(start, moveCount) {
  let game = start;
  for (let turn = game.moveCount; game.moveCount < moveCount && game.status === 'playing'; turn++) {
    game = game.move(DIRECTIONS[turn % 4]);
  }
  return game;
}

export function expectError(action, code, message) {
  let error: unknown;
  try {
    action();
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(KibitzError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
}

export const sizes = (max) =>
  fc.record({ rows: fc.integer({ min: 2, max }), cols: fc.integer({ min: 2, max }) });

export const gameOptions = fc.record({
  rules: fc.constantFrom(...RULE_SET_NAMES),
  size: sizes(12),
  goal: fc.constantFrom(undefined, null, 16),
  fourRate: fc.option(fc.double({ min: 0, max: 1, noNaN: true }), { nil: undefined }),
  spawner: fc.oneof({ arbitrary: fc.constant('random'), weight: 9 }, fc.constantFrom(...SPAWNERS)),
  seed: fc.maxSafeNat(),
});

const repeat = (times, action) => (start) => {
  let game = start;
  for (let done = 0; done < times; done++) game = action(game);
  return game;
};

/** Anything that a player can do to a game, as a function. */
export const actions = fc.oneof(
  fc.constantFrom(...DIRECTIONS).map((direction) => (game) => game.move(direction)),
  fc.nat(150).map((moves) => (game) => playTo(game, game.moveCount + moves)),
  fc.nat(140).map((times) => repeat(times, (game) => game.undo())),
  fc.nat(20).map((times) => repeat(times, (game) => game.redo())),
  fc.nat().map((move) => (game) => game.at(move % (game.moveCount + 1))),
  fc.tuple(fc.nat(3), fc.nat(40)).map(([index, exponent]) => {
    return (game) => game.place(index, exponent && 2 ** exponent);
  }),
  fc.constantFrom(
    (game) => game.playOn(),
    (game) => game.markAssisted(),
  ),
);
