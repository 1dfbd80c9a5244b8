import { DIRECTIONS, writeGame } from '@kibitz/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameFileName } from '../src/index.ts';
import { createMemoryStore } from './memory-store.ts';
import {
  engine,
  failingStore,
  longerBy,
  moveCounts,
  played,
  playMoves,
  restart,
  settle,
  setUp,
} from './support.ts';

/** A store whose calls all take a turn of the event loop, as a browser's do. */
function slowStore(store = createMemoryStore()) {
  const slow = ([name, call]) => [name, (...given) => settle().then(() => call(...given))];
  return Object.fromEntries(Object.entries(store).map(slow));
}

describe('resuming', () => {
  test('any mix of commands resumes exactly, from one file', async () => {
    const command = fc.oneof(
      fc.constantFrom(...DIRECTIONS).map((way) => (controller) => controller.move(way)),
      fc.constantFrom('undo', 'redo', 'playOn', 'saved').map((name) => (all) => all[name]()),
      fc
        .record({ index: fc.nat(15), value: fc.constantFrom(0, 2, 2048) })
        .map((tile) => (controller) => controller.place(tile)),
    );
    const resumes = async (commands) => {
      const { controller, state, store } = await setUp({ store: slowStore() });
      for (const run of commands) await run(controller);
      await controller.saved();
      expect(writeGame((await restart(store)).state().game)).toBe(writeGame(state().game));
      expect(await store.list('games')).toHaveLength(1);
    };
    const commands = fc.array(command, { maxLength: 40, size: 'max' });
    await fc.assert(fc.asyncProperty(commands, resumes), { seed: 1, numRuns: 60 });
  });

  test('taking moves back and repeating one stays in the same file', async () => {
    const { controller, store } = await played(5);
    controller.undo();
    controller.undo();
    await controller.saved();
    playMoves(controller, 1);
    await controller.saved();
    expect(store.list('games')).toHaveLength(1);
    expect((await restart(store)).state().game).toMatchObject({ moveCount: 4, canRedo: false });
  });

  test('a move adds a few bytes, however long the game', async () => {
    const game = longerBy(engine.newGame({ size: 12, rules: 'endless', seed: 1 }), 2000);
    const { controller, state, store } = await played(0, { game });
    const before = store.read(gameFileName(state().gameId)).text;
    playMoves(controller, 1);
    await controller.saved();
    const after = store.read(gameFileName(state().gameId)).text;
    expect(after.startsWith(before)).toBe(true);
    expect(after.length - before.length).toBeLessThan(20);
  });

  test('a torn last write costs one move, and the save goes on', async () => {
    const { state, store } = await played(5);
    const name = gameFileName(state().gameId);
    store.write(name, `${store.read(name).text}\nl5 3f`);
    const next = await played(2, { store, game: undefined });
    expect(next.state().notices).toEqual([]);
    expect((await restart(store)).state().game.moveCount).toBe(7);
  });

  test.each([1, 2])('a save cut short says so once, by an entry of version %i', async (version) => {
    const { controller, state, store } = await played(0);
    for (let move = 0; move < 40; move++) {
      playMoves(controller, 1);
      await controller.saved();
    }
    const [name, entry] = [gameFileName(state().gameId), store.list('index')[0]];
    const { text } = store.read(name);
    store.write(name, text.slice(0, text.length * 0.75));
    store.write(entry, JSON.stringify({ ...JSON.parse(store.read(entry).text), version }));

    const next = await restart(store);
    const { moveCount } = next.state().game;
    expect(next.state().notices).toMatchObject([
      { text: `A saved game was cut short: ${moveCount} of its 40 moves are left.` },
    ]);
    expect(await moveCounts(next.controller)).toEqual([moveCount]);
    expect((await restart(store)).state().notices).toEqual([]);
  });

  test('an app that will ask what to play saves nothing yet', async () => {
    const { store } = await played(0, { game: undefined, askFirst: true });
    expect(store.list('games')).toEqual([]);
  });
});

describe('two windows', () => {
  test('on one game each keep their own moves', async () => {
    const first = await played(5);
    const second = await restart(first.store);
    for (const moves of [1, 2]) {
      playMoves(first.controller, moves);
      await first.controller.saved();
      playMoves(second.controller, moves + 5);
      await second.controller.saved();
    }
    expect(first.state().notices).toEqual([]);
    expect(second.state().notices).toMatchObject([{ topic: 'conflict' }]);
    expect(second.state().gameId).not.toBe(first.state().gameId);
    expect(await moveCounts(first.controller)).toEqual([8, 18]);
  });

  test('each resume their own game, or else the last one played', async () => {
    const first = await played(5);
    await played(9, { store: first.store });
    const movesOn = async (resume) =>
      (await restart(first.store, { resume })).state().game.moveCount;
    expect([await movesOn(first.state().gameId), await movesOn('erased')]).toEqual([5, 9]);
  });

  test('a stale one that adds no step leaves the list true', async () => {
    const stale = await played(5);
    stale.controller.hint();
    await stale.controller.saved();
    await played(4, { store: stale.store, game: undefined });
    stale.controller.setAdvising(true);
    expect(await moveCounts(stale.controller)).toEqual([9]);
  });

  test('a game erased in one is saved again by a move in the other', async () => {
    const first = await played(5);
    await (await played(1, { store: first.store })).controller.eraseGame(first.state().gameId);
    playMoves(first.controller, 1);
    expect(await moveCounts(first.controller)).toEqual([1, 6]);
    expect(first.state().notices).toEqual([]);
  });

  test('keep each other’s best scores and settings', async () => {
    const store = createMemoryStore();
    const windows = [
      await setUp({ store }),
      await setUp({ store, game: engine.newGame({ size: 5, seed: 1 }) }),
    ];
    for (const [index, { controller }] of windows.entries()) {
      playMoves(controller, 20);
      controller.changeSettings(index ? { level: 'max' } : { undo: false });
      await controller.saved();
    }
    const { controller, state } = await restart(store);
    expect(controller.bestScores().map(({ size }) => size.rows)).toEqual([4, 5]);
    expect(state().settings).toMatchObject({ level: 'max', undo: false });
  });
});

test('settings for one run are not stored', async () => {
  const { controller, store } = await played(0, { overrides: { level: 'max' } });
  controller.changeSettings({ coach: true });
  await controller.saved();
  expect((await restart(store)).state().settings).toMatchObject({ level: 'normal', coach: true });
});

describe('a store that fails', () => {
  test('gets one notice, play goes on, and every game is saved once it mends', async () => {
    const store = failingStore();
    const { controller, state, clock } = await played(2, { store });
    store.full = true;
    playMoves(controller, 3);
    controller.newGame();
    playMoves(controller, 1);
    await settle();
    expect(state().unsaved).toBe(true);
    expect(state().notices).toEqual([
      { topic: 'storage', text: expect.stringContaining('the disk is full') },
    ]);
    expect(await moveCounts(controller)).toEqual([1, 5]);

    store.full = false;
    await clock.advance(5000);
    playMoves(controller, 1);
    await settle();
    expect(state()).toMatchObject({ unsaved: false, notices: [] });
    const next = await restart(store);
    expect(next.state().game.moveCount).toBe(2);
    expect(await moveCounts(next.controller)).toEqual([2, 5]);
  });

  test('is tried again while the player is idle, until the controller is closed', async () => {
    const store = Object.assign(failingStore(), { full: true });
    const { controller, state, clock } = await played(6, { store });
    await clock.advance(60_000);
    store.full = false;
    await clock.advance(3000);
    expect(state()).toMatchObject({ unsaved: false, notices: [] });
    expect((await restart(store)).state().game.moveCount).toBe(6);

    store.full = true;
    playMoves(controller, 1);
    await controller.close();
    const { refusals } = store;
    await clock.advance(60_000);
    expect(store.refusals).toBe(refusals);
  });

  test('for a moment’s reading takes its notice back', async () => {
    const { controller, state, store } = await played(3);
    const { list } = store;
    store.list = () => Promise.reject(new Error('gone'));
    await controller.pastGames();
    expect(state().notices).toHaveLength(1);
    store.list = list;
    expect(await moveCounts(controller)).toEqual([3]);
    expect(state().notices).toEqual([]);
  });

  test('loses no move that is made while it recovers', async () => {
    const inner = createMemoryStore();
    const appends = [];
    const store = { ...inner };
    const { controller, state } = await played(1, { store });
    store.append = (...given) =>
      new Promise((resolve, reject) => {
        appends.push({ reject, succeed: () => resolve(inner.append(...given)) });
      });
    async function move() {
      playMoves(controller, 1);
      await settle();
    }

    await move();
    await move();
    appends[0].reject(new Error('the disk is full'));
    await settle();
    await move();
    store.append = inner.append;
    for (const { succeed } of appends.slice(1)) succeed();
    await settle();
    await controller.saved();
    expect(state().unsaved).toBe(false);
    expect((await restart(store)).state().game.moveCount).toBe(4);
  });

  test('for reading too still gets only one notice', async () => {
    const deny = () => Promise.reject(new Error('denied'));
    const store = { read: deny, write: deny, append: deny, list: deny, setAside: deny };
    const { controller, state } = await played(3, { store, game: undefined });
    expect(await moveCounts(controller)).toEqual([3]);
    expect(state().notices).toMatchObject([{ topic: 'storage' }]);
  });

  test('is not tried again at every move', async () => {
    const store = Object.assign(failingStore(), { full: true });
    const { controller } = await played(20, { store });
    const { refusals } = store;
    for (let move = 0; move < 20; move++) {
      playMoves(controller, 1);
      await settle();
    }
    expect(store.refusals).toBe(refusals);
  });
});

describe('what cannot be read', () => {
  const newer = (text) => text.replace(/^kibitz 1|"version":\d/, (found) => `${found}0`);
  const damaged = (text) => `\x1b[2J${text.slice(30)}`;
  const names = ['settings.json', 'best-scores.json', 'current.json', 'index', 'games'];

  describe.each([
    ['damaged', damaged, /could not be read/],
    ['newer', newer, /newer Kibitz/],
  ])('%s', (_, spoil, report) => {
    test.each(names)('%s is reported and set aside', async (which) => {
      const { controller, store } = await played(20);
      controller.changeSettings({ coach: true });
      await controller.saved();
      const name = store.list(which)[0] ?? which;
      const spoilt = spoil(store.read(name).text);
      store.write(name, spoilt);

      const { state } = await played(20, { store, game: undefined });
      expect(state().notices).toEqual([{ topic: 'damaged', text: expect.stringMatching(report) }]);
      expect(state().notices[0].text).not.toContain('\x1b');
      expect(store.list('set-aside').map((kept) => store.read(kept).text)).toEqual([spoilt]);
    });
  });

  test('is never overwritten where it cannot be moved', async () => {
    const store = createMemoryStore();
    store.write('best-scores.json', '{"version":2}');
    store.setAside = () => Promise.reject(new Error('denied'));
    await played(20, { store });
    expect(store.read('best-scores.json').text).toBe('{"version":2}');
  });
});

describe('whatever is stored', () => {
  const EMPTY = [
    [0, 0],
    [0, 0],
  ];

  test('a blank board is not resumed, and the games before it are listed', async () => {
    const { controller, store } = await played(7);
    controller.newGame({ board: EMPTY });
    await controller.saved();
    const next = await restart(store);
    expect(next.state().game.maxTile).toBeGreaterThan(0);
    expect(await moveCounts(next.controller)).toContain(7);
  });

  test.each([{ maxTile: 1 }, { savedAt: 8.64e15 }])(
    'an entry with %o is made again from its game',
    async (fault) => {
      const { store } = await played(7);
      const [name] = store.list('index');
      store.write(name, JSON.stringify({ ...JSON.parse(store.read(name).text), ...fault }));
      const [entry] = await (await restart(store)).controller.pastGames();
      expect(entry).toMatchObject({ moveCount: 7, maxTile: 4, savedAt: Date.UTC(2026, 0, 1) });
    },
  );

  test('a game whose entry cannot even be fetched is listed', async () => {
    const { store } = await played(7);
    const read = (name) => (name.startsWith('index') ? Promise.reject('no') : store.read(name));
    expect(await moveCounts((await restart({ ...store, read })).controller)).toEqual([7]);
  });
});
