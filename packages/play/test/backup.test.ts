import { describe, expect, test } from 'vitest';
import { gameFileName, readBackup, restoreBackup, writeBackup } from '../src/index.ts';
import { createMemoryStore } from './memory-store.ts';
import { engine, failingStore, moveCounts, played, playMoves, restart } from './support.ts';

const backUp = async (store, unsaved) => (await writeBackup(store, unsaved)).text;
const restore = (store, text) => restoreBackup(engine, store, readBackup(text));
const textsOf = (store) =>
  Object.fromEntries(store.list().map((name) => [name, store.read(name).text]));
const holding = (texts, version = 1) => JSON.stringify({ kind: 'kibitz backup', version, texts });

test('an empty store gets everything back, of kinds unknown today too', async () => {
  const { controller, state, store } = await played(20);
  controller.changeSettings({ coach: true });
  await controller.saved();
  store.write(`notes/${state().gameId}.json`, '“4×4” 🎲');
  store.write('puzzles/due.txt', '7');
  store.write('set-aside/1/games/torn.kibitz', 'kib');
  const text = await backUp(store);
  expect(text).toMatch(/^[\n -~]+$/);

  const other = createMemoryStore();
  expect(await restore(other, `\ufeff${text.replaceAll('\n', '\r\n')}`)).toMatchObject({
    added: 1,
  });
  expect(textsOf(other)).toEqual(textsOf(store));
  expect(await restore(other, text)).toEqual({ added: 0, present: 1, setAside: 0 });
  expect(textsOf(other)).toEqual(textsOf(store));
});

test('a game that the store has refused is in the backup', async () => {
  const { controller, store } = await played(2, { store: failingStore() });
  store.full = true;
  playMoves(controller, 4);
  await controller.saved();
  const other = createMemoryStore();
  await restore(other, await backUp(store, controller.unsavedGames()));
  expect(await moveCounts((await restart(other)).controller)).toEqual([6]);
});

test('what cannot be read is named, and the rest is backed up', async () => {
  const { store } = await played(20);
  const read = (name) => (name === 'current.json' ? Promise.reject('locked') : store.read(name));
  const { text, problems } = await writeBackup({ ...store, read });
  expect(problems).toEqual(['locked']);
  expect(readBackup(text).size).toBe(store.list().length - 1);
});

describe('restoring overwrites nothing', () => {
  test('in a game that has moved on', async () => {
    const { controller, store } = await played(5);
    const text = await backUp(store);
    playMoves(controller, 4);
    await controller.saved();
    const before = textsOf(store);
    expect(await restore(store, text)).toEqual({ added: 0, present: 1, setAside: 0 });
    expect(textsOf(store)).toEqual(before);
  });

  test('in a game that went another way, which is kept beside it with what belongs to it', async () => {
    const here = await played(5);
    const { gameId } = here.state();
    const store = createMemoryStore();
    await restore(store, await backUp(here.store));
    await played(7, { store, game: undefined });
    store.write(`notes/${gameId}.json`, 'theirs');
    playMoves(here.controller, 1);
    await here.controller.saved();

    for (const added of [1, 0]) {
      expect(await restore(here.store, await backUp(store))).toMatchObject({ added });
      expect(await moveCounts(here.controller)).toEqual([6, 12]);
    }
    expect(here.store.list('notes')).toEqual([`notes/${gameId}-2.json`]);
  });

  test('in the settings, the scores or a kind unknown today', async () => {
    const theirs = await played(40);
    theirs.controller.changeSettings({ level: 'max', coach: true });
    await theirs.controller.saved();
    theirs.store.write('practice.json', 'theirs');
    const { controller, state, store } = await played(10);
    controller.changeSettings({ level: 'fast' });
    await controller.saved();
    store.write('practice.json', 'ours');

    expect(await restore(store, await backUp(theirs.store))).toMatchObject({ setAside: 1 });
    await controller.refresh();
    expect(state()).toMatchObject({
      best: theirs.state().best,
      settings: { level: 'fast', coach: true },
    });
    expect(textsOf(store)).toMatchObject({
      'practice.json': 'ours',
      'set-aside/practice.json': 'theirs',
    });
    expect((await restart(store)).state().game.moveCount).toBe(10);
  });

  test('and deletes nothing, but brings a deleted game back', async () => {
    const { controller, store } = await played(5);
    const before = await backUp(store);
    controller.deleteGame((await controller.pastGames())[0]);
    await controller.saved();
    const after = await backUp(store);
    expect(await restore(store, before)).toMatchObject({ added: 1 });
    await restore(store, after);
    expect(await moveCounts(controller)).toEqual([0, 5]);
  });
});

test('a backup whose fields a tool has put in another order is read', () => {
  const texts = { 'notes.txt': 'x'.repeat(2000) };
  expect(readBackup(JSON.stringify({ version: 1, texts, kind: 'kibitz backup' })).size).toBe(1);
});

test('a damaged game in a backup is set aside, and not counted', async () => {
  const store = createMemoryStore();
  const text = holding({ [gameFileName('torn')]: 'kibitz 1\n{', 'settings.json': '?' });
  expect(await restore(store, text)).toEqual({ added: 0, present: 0, setAside: 2 });
  expect(store.list().sort()).toEqual(['set-aside/settings.json', 'set-aside/torn.kibitz']);
});

test.each([
  ['2 4\n8 .', /not a Kibitz backup/],
  [holding({ 'a.json': '1' }).slice(0, -4), /damaged/],
  [holding({}, 2), /newer Kibitz/],
  [holding({ 'a.json': 1 }), /bad texts/],
  ...['../a.json', '/etc/a.json', 'games/../../a.json', '..\\a.json', 'games', '.profile'].map(
    (name) => [holding({ [name]: '' }), /nothing can be stored as/],
  ),
])('%s is refused', (text, cause) => {
  expect(() => readBackup(text)).toThrow(cause);
});
