import { writeGame } from '@kibitz/engine';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { describeRestored, gameFileName, readBackup, writeBackup } from '../src/index.ts';
import { createMemoryStore } from './memory-store.ts';
import {
  backUp,
  engine,
  failingStore,
  longerBy,
  moveCounts,
  played,
  playMoves,
  restart,
  restore,
  textsOf,
} from './support.ts';

const holding = (texts, version = 1) => JSON.stringify({ kind: 'kibitz backup', version, texts });
const empty = (options) => restart(createMemoryStore(), { askFirst: true, ...options });
const factsOf = (store) => ({ ...textsOf(store), 'current.json': '', 'index.json': '' });

test('an empty store gets everything back, of kinds unknown today too', async () => {
  const here = await played(20);
  const { controller, state, store } = here;
  controller.changeSettings({ coach: true });
  store.write(`notes/${state().gameId}.json`, '“4×4” 🎲');
  store.write('puzzles/due.txt', '7');
  store.write('set-aside/1/games/torn.kibitz', 'kib');
  const text = await backUp(here);
  expect(text).toMatch(/^[\n -~]+$/);

  const other = await empty();
  expect(await restore(other, `\ufeff${text.replaceAll('\n', '\r\n')}`)).toMatchObject({
    added: 1,
  });
  expect(factsOf(other.store)).toEqual(factsOf(store));
  expect(await restore(other, text)).toMatchObject({ added: 0, present: 1, setAside: 0 });
  expect(factsOf(other.store)).toEqual(factsOf(store));
});

test('a backup counts what it holds', async () => {
  const contentsOf = async ({ controller }) => (await writeBackup(controller.saving)).contents;
  expect(await contentsOf(await empty())).toBe('0 games and 0 puzzles');
  const here = await played(3);
  here.controller.newGame();
  expect(await contentsOf(here)).toBe('1 game and 0 puzzles');
});

test('a game that the store has refused is in the backup, as a later state of itself', async () => {
  const here = await played(4, { store: failingStore() });
  const other = await empty();
  await restore(other, await backUp(here));
  here.store.full = true;
  here.controller.undo();
  here.controller.place({ index: 0, value: 64 });
  playMoves(here.controller, 3);
  await restore(other, await backUp(here));
  expect(await moveCounts(other.controller)).toEqual([6]);
});

test('what cannot be read is named, and the rest is backed up', async () => {
  const { controller, store } = await played(20);
  const { read } = store;
  store.read = (name) => (name === 'best-scores.json' ? Promise.reject('locked') : read(name));
  const { text, problems } = await writeBackup(controller.saving);
  expect(problems).toEqual(['locked']);
  expect([...readBackup(text).keys()]).toEqual(store.list('games'));
});

describe('one game', () => {
  test.each([[[0, 1, 2]], [[2, 1, 0]], [[1, 2, 0]]])(
    'backed up at moves 23, 30 and 37 is resumed at 37, in the order %j',
    async (order) => {
      const here = await played(0);
      const backups = [];
      for (const moves of [23, 7, 7]) {
        playMoves(here.controller, moves);
        backups.push(await backUp(here));
      }
      const other = await restart(createMemoryStore());
      for (const which of order) await restore(other, backups[which]);
      const next = await restart(other.store);
      expect(next.state().game.moveCount).toBe(37);
      expect(await moveCounts(next.controller)).toEqual([37]);
    },
  );

  test('that is on the board goes on from its later state, though it took a hint here', async () => {
    const phone = await played(5);
    const laptop = await empty();
    await laptop.controller.reopen((await restore(laptop, await backUp(phone))).latest);
    laptop.controller.hint();
    playMoves(phone.controller, 4);
    expect(describeRestored(await restore(laptop, await backUp(phone)))).toContain(
      'Brought up to date: 1 game.',
    );
    playMoves(laptop.controller, 1);
    expect(await moveCounts(laptop.controller)).toEqual([10]);
    expect(laptop.state().notices).toEqual([]);
  });

  test('that is won, played on, taken back and won again stays one', async () => {
    const phone = await played(100, { game: engine.newGame({ seed: 1, goal: 16 }) });
    phone.controller.playOn();
    const laptop = await empty();
    await restore(laptop, await backUp(phone));
    phone.controller.undo();
    playMoves(phone.controller, 1);
    await restore(laptop, await backUp(phone));
    expect(await laptop.controller.pastGames()).toMatchObject([{ status: 'won' }]);
  });

  test('that an earlier release’s restores have doubled becomes one again', async () => {
    const here = await played(5);
    const name = gameFileName(here.state().gameId);
    const { text } = here.store.read(name);
    playMoves(here.controller, 4);
    await here.controller.saved();
    const other = await empty();
    other.store.write(name, text);
    other.store.write(name.replace('.', '-2.'), here.store.read(name).text);
    await restore(other, holding({}));
    expect(await moveCounts(other.controller)).toEqual([9]);
  });
});

describe('restoring loses nothing', () => {
  test('of a game that has moved on', async () => {
    const here = await played(5);
    const text = await backUp(here);
    playMoves(here.controller, 4);
    await here.controller.saved();
    const before = factsOf(here.store);
    expect(await restore(here, text)).toMatchObject({ added: 0, present: 1, setAside: 0 });
    expect(factsOf(here.store)).toEqual(before);
  });

  test('of a game that went another way, which is kept beside it with what belongs to it', async () => {
    const here = await played(5);
    const { gameId } = here.state();
    const there = await empty();
    await restore(there, await backUp(here));
    await there.controller.reopen(gameId);
    playMoves(there.controller, 7);
    there.store.write(`notes/${gameId}.json`, 'theirs');
    here.controller.place({ index: 0, value: 64 });
    playMoves(here.controller, 1);

    for (const added of [1, 0]) {
      expect(await restore(here, await backUp(there))).toMatchObject({ added });
      expect(await moveCounts(here.controller)).toEqual([6, 12]);
    }
    expect(here.store.list('notes')).toEqual([`notes/${gameId}-2.json`]);
  });

  test('of the later settings, the scores or a kind unknown today', async () => {
    const theirs = await played(40);
    theirs.controller.changeSettings({ level: 'max', coach: true });
    theirs.store.write('practice.json', 'theirs');
    const here = await played(10);
    const { controller, state, store } = here;
    await here.clock.advance(1000);
    controller.changeSettings({ level: 'fast' });
    store.write('practice.json', 'ours');

    expect(await restore(here, await backUp(theirs))).toMatchObject({ setAside: 1 });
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

  test('of a later release’s, on either side', async () => {
    const here = await empty();
    here.store.write('settings.json', '{"version":9}');
    const newer = { 'games/a.kibitz': 'kibitz 9\n', 'daily.jsonl': '{"version":9}\n' };
    await restore(here, holding({ ...newer, 'settings.json': '{"version":1}' }));
    expect(textsOf(here.store)).toEqual({
      ...newer,
      'settings.json': '{"version":9}',
      'set-aside/settings.json': '{"version":1}',
    });
  });
});

describe('a deletion', () => {
  const DAY = 86_400_000;

  /** Two devices with one game of five moves, and one clock. */
  async function pair() {
    const phone = await played(5);
    const laptop = await empty({ clock: phone.clock });
    await restore(laptop, await backUp(phone));
    return { phone, laptop, id: phone.state().gameId, clock: phone.clock };
  }

  async function letRunOut({ controller, clock }) {
    while ((await controller.deletedGames()).length > 0) await clock.advance(20 * DAY);
  }

  test('reaches the other device, where it can be undone however old it is', async () => {
    const { phone, laptop, id, clock } = await pair();
    phone.controller.deleteGame({ id });
    await clock.advance(90 * DAY);
    expect(await restore(phone, await backUp(laptop))).toMatchObject({ added: 0, deleted: 1 });
    expect(await restore(laptop, await backUp(phone))).toMatchObject({ added: 0, deleted: 1 });
    await clock.advance(30 * DAY);
    expect(await laptop.controller.deletedGames()).toMatchObject([{ id }]);
    laptop.controller.undeleteGame(id);
    expect(await restore(phone, await backUp(laptop))).toMatchObject({
      broughtBack: 1,
      deleted: 0,
    });
    expect(await moveCounts(phone.controller)).toEqual([0, 5]);
  });

  test('that has run out is not brought back, but the game from before it is', async () => {
    const { phone, id, clock } = await pair();
    const early = await backUp(phone);
    playMoves(phone.controller, 20);
    phone.controller.deleteGame({ id });
    const late = await backUp(phone);
    await letRunOut(phone);
    await clock.advance(DAY);
    expect(await restore(phone, late)).toMatchObject({ erased: 1, deleted: 0 });
    expect(await restore(phone, early)).toMatchObject({ added: 1 });
    expect(phone.state().notices).toEqual([]);
  });

  test('that runs out as the game is restored is not taken for a cut', async () => {
    const { phone, id, clock } = await pair();
    const early = await backUp(phone);
    playMoves(phone.controller, 20);
    phone.controller.deleteGame({ id });
    for (const days of [40, 40]) {
      await phone.controller.deletedGames();
      await clock.advance(days * DAY);
    }
    expect(await restore(phone, early)).toMatchObject({ added: 1 });
    expect([await moveCounts(phone.controller), phone.state().notices]).toEqual([[0, 5], []]);
  });
});

test('a state that differs only by undos is told as that', async () => {
  const [phone, laptop] = [await played(5), await empty()];
  await restore(laptop, await backUp(phone));
  phone.controller.undo();
  expect(await restore(laptop, await backUp(phone))).toMatchObject({ changed: 1, present: 0 });
  expect(await moveCounts(laptop.controller)).toEqual([4]);
});

test('games whose names differ only by a number are each read a few times, and restored once', async () => {
  const games = Array.from({ length: 60 }, (_, seed) => longerBy(engine.newGame({ seed }), 2));
  const named = (from) =>
    holding(
      Object.fromEntries(
        games
          .slice(from, from + 30)
          .map((game, at) => [`games/seed-${at}.kibitz`, writeGame(game)]),
      ),
    );
  const here = await empty();
  const read = vi.spyOn(here.store, 'read');
  expect(await restore(here, named(0))).toMatchObject({ added: 30 });
  expect(read.mock.calls.filter(([name]) => name.startsWith('games/')).length).toBeLessThan(30 * 5);
  expect(await restore(here, named(30))).toMatchObject({ added: 30 });
  expect(await restore(here, named(30))).toMatchObject({ added: 0, present: 30 });
});

describe('a backup names what is damaged, and an earlier one mends it', () => {
  test.each([
    ['a changed move', (text) => text.replace(/\n[urdl]/, '\nL')],
    ['a changed note', (text) => text.replace('playedAt', 'playedat')],
    ['a lost end', (text) => text.slice(0, text.lastIndexOf('\n'))],
    ['zeros', (text) => '\0'.repeat(text.length)],
  ])('%s', async (_, spoil) => {
    const here = await played(60);
    const { store } = here;
    const sound = await writeBackup(here.controller.saving);
    expect(sound.damaged).toEqual([]);
    const name = gameFileName(here.state().gameId);
    const { text } = store.read(name);
    store.write(name, spoil(text));
    store.write('settings.json', '{"version":2,"undo":7}');
    store.write('daily.jsonl', '{"version":9}');
    expect((await writeBackup(here.controller.saving)).damaged).toEqual([name, 'settings.json']);

    await restore(await restart(store, { askFirst: true }), sound.text);
    expect(store.read(name).text).toBe(text);
  });
});

test('a backup whose fields a tool has put in another order is read', () => {
  const texts = { 'notes.txt': 'x'.repeat(2000) };
  expect(readBackup(JSON.stringify({ version: 1, texts, kind: 'kibitz backup' })).size).toBe(1);
});

test('a damaged game in a backup is set aside, and not counted', async () => {
  const here = await empty();
  const { store } = here;
  const text = holding({ [gameFileName('torn')]: 'kibitz 1\n{', 'settings.json': '?' });
  expect(await restore(here, text)).toMatchObject({
    added: 0,
    present: 0,
    damaged: 2,
    setAside: 2,
  });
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

test.each(['[', '[],'])('megabytes of %s are refused before they are parsed', (brackets) => {
  const parse = vi.spyOn(JSON, 'parse');
  onTestFinished(() => parse.mockRestore());
  expect(() => readBackup(`{"kind":"kibitz backup","texts":[${brackets.repeat(2e6)}`)).toThrow(
    'damaged',
  );
  expect(parse).not.toHaveBeenCalled();
});
