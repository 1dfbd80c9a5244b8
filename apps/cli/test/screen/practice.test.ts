import { expect, test } from 'vitest';
import { ARROW_KEYS, ESCAPE, launch, play } from './terminal.ts';

test('a blunder comes back as a puzzle that leads to its game, and a paste as an endgame', async () => {
  const game = await play(['--board', '113/252/141', '--seed', '1']);
  game.type('d');
  await game.shows('Move', 1);
  await game.leave();

  const app = launch(['practice'], { home: game.home });
  await app.sees('First steps');
  app.type('\r');
  await app.sees('Find the best move');
  app.type(ARROW_KEYS.right);
  await app.sees(/Right was a blunder[\s\S]*g its game/);
  app.type('g');
  await app.sees('Accuracy');
  app.type(`${ESCAPE}r`);
  await app.sees('Removed');
  app.type('\r');
  await app.sees('No puzzles');
  app.type('\r');
  app.paste('2 3\n4 2');
  await app.sees('cannot be opened');
  app.paste('2 2 8\n4 32 4\n2 16 2');
  await app.sees('Your position');
  await app.sees('Last as long');
  expect(app.text()).not.toContain('cannot be opened');
  app.type('a');
  await app.sees(/Match +100%/);
  await app.leave();
});

test('practice refuses a board with no move, before it takes the screen', async () => {
  const app = launch(['practice', '--board', '12/21']);
  expect((await app.exited).exitCode).not.toBe(0);
  expect(app.text()).toContain('no move left');
});
