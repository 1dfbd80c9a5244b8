import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createMemoryStore } from './memory-store.ts';
import { playMoves, restart } from './support.ts';

// What the first release stored. Every later one must open it, so these files never change.
const folder = new URL('./fixtures/v1/', import.meta.url);

function storeOfFirstRelease() {
  const store = createMemoryStore();
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!name.includes('.')) continue;
    store.write(name.replaceAll('\\', '/'), readFileSync(new URL(name, folder), 'utf8'));
  }
  return store;
}

test('version 1 of every stored format opens', async () => {
  const { controller, state } = await restart(storeOfFirstRelease());
  const kind = { rules: '1024', size: { rows: 5, cols: 5 }, spawner: 'hard' };
  const id = '2026-01-01-000000-jab9';
  expect(state()).toMatchObject({ gameId: id, game: { moveCount: 32, score: 200 }, notices: [] });
  expect(state().settings).toEqual({
    level: 'strong',
    delay: 50,
    undo: false,
    coach: true,
    choices: { rules: 'endless', size: { rows: 3, cols: 4 }, spawner: 'evil', fourRate: 0.25 },
  });
  expect(controller.bestScores()).toEqual([
    { ...kind, assisted: false, score: 164 },
    { ...kind, assisted: true, score: 200 },
  ]);
  const progress = { score: 200, moveCount: 32, maxTile: 32, status: 'playing' };
  expect(await controller.pastGames()).toEqual([
    { ...kind, ...progress, id, assisted: true, savedAt: 1767225600000 },
  ]);
});

test('a version 1 game plays on', async () => {
  const { controller, store } = await restart(storeOfFirstRelease());
  playMoves(controller, 1);
  await controller.saved();
  expect((await restart(store)).state().game.moveCount).toBe(33);
});
