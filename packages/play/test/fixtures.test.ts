import { readdirSync, readFileSync } from 'node:fs';
import { writeGame } from '@kibitz/engine';
import { expect, test } from 'vitest';
import { readBackup, readProgress, restoreBackup } from '../src/index.ts';
import { createMemoryStore } from './memory-store.ts';
import { engine, longerBy, playMoves, restart } from './support.ts';

// What releases stored. Every later one must open it, so these files never change.
const fixture = (name) => new URL(`./fixtures/${name}`, import.meta.url);

function storeOf(folderName) {
  const folder = fixture(folderName);
  const store = createMemoryStore();
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!name.includes('.')) continue;
    store.write(name.replaceAll('\\', '/'), readFileSync(new URL(name, folder), 'utf8'));
  }
  return store;
}

test('version 1 of every stored format opens', async () => {
  const { controller, state } = await restart(storeOf('v1/'));
  const kind = {
    rules: '1024',
    size: { rows: 5, cols: 5 },
    spawner: 'hard',
    fourRate: 0.5,
    goal: 2048,
  };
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
  expect(await controller.pastGames()).toMatchObject([
    { ...kind, ...progress, id, assisted: true, savedAt: 1767225600000 },
  ]);
});

test('a version 1 game plays on', async () => {
  const { controller, store } = await restart(storeOf('v1/'));
  playMoves(controller, 1);
  await controller.saved();
  expect((await restart(store)).state().game.moveCount).toBe(33);
});

test('version 1 of a backup opens, with version 2 of the scores and index, and a deletion', async () => {
  const store = createMemoryStore();
  await restoreBackup(engine, store, readBackup(readFileSync(fixture('backup-v1.json'), 'utf8')));
  const { controller, state } = await restart(store);
  expect(state()).toMatchObject({ advising: true, best: 36, notices: [] });
  expect(await controller.pastGames()).toMatchObject([
    { fourRate: 0.25, goal: 512, moveCount: 12 },
  ]);
  expect(await controller.deletedGames()).toMatchObject([{ moveCount: 5 }]);
  controller.undo();
  expect(state().game.lastStep.kind).toBe('move');
});

test('a game of the first release counts toward progress, apart if the AI may have played it', async () => {
  const store = storeOf('v1/');
  const [entry] = store.list('index');
  store.write('games/plain.kibitz', writeGame(longerBy(engine.newGame({ seed: 1 }), 9)));
  store.write(
    'index/plain.json',
    store.read(entry).text.replace(/"moveCount":32/, '"moveCount":9'),
  );
  const { games } = await readProgress((await restart(store)).controller.saving);
  expect(games).toMatchObject([
    { origin: 'unknown', score: 200 },
    { origin: 'own', moveCount: 9 },
  ]);
});

test.each(['ledger.json', 'index'])(
  'version 1 of what progress stores opens, without its %s',
  async (name) => {
    const store = storeOf('progress-v1/');
    for (const lost of name === 'index' ? store.list(name) : [name]) store.remove(lost);
    const { controller, state } = await restart(store);
    const { games, streak } = await readProgress(controller.saving);
    expect(games.find(({ origin }) => origin === 'ai')).toMatchObject({
      ownMoveCount: 60,
      daily: { date: '2026-01-01', zone: 60 },
      findings: { accuracy: 61.5, reasons: { buries: 2 } },
    });
    expect(streak.longest).toBe(2);
    expect(state().notices).toEqual([]);
  },
);
