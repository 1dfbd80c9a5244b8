import { DIRECTIONS, writeGame } from '@kibitz/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameFileName, readProgress } from '../src/index.ts';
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
  slowStore,
  textsOf,
} from './support.ts';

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

  test('a save cut short says so once', async () => {
    const { controller, state, store } = await played(0);
    for (let move = 0; move < 40; move++) {
      playMoves(controller, 1);
      await controller.saved();
    }
    const name = gameFileName(state().gameId);
    const { text } = store.read(name);
    store.write(name, text.slice(0, text.length * 0.75));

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
    await settle();
    await stale.controller.saved();
    await played(4, { store: stale.store, game: undefined });
    stale.controller.setAdvising(true);
    expect(await moveCounts(stale.controller)).toEqual([9]);
  });

  test('a game erased in one is saved again by a move in the other', async () => {
    const first = await played(5);
    await (await played(1, { store: first.store })).controller.eraseGames([first.state().gameId]);
    playMoves(first.controller, 1);
    expect(await moveCounts(first.controller)).toEqual([1, 6]);
    expect(first.state().notices).toEqual([]);
  });

  test('keep their games when the store is emptied under them', async () => {
    const first = await played(5);
    const { store, clock } = first;
    const second = await setUp({ store, game: engine.newGame({ seed: 2 }) });
    playMoves(second.controller, 7);
    await second.controller.saved();
    for (const name of store.list()) store.remove(name);
    await clock.advance(1000);

    await first.controller.refresh();
    expect(await moveCounts(first.controller)).toEqual([5]);
    await second.controller.refresh();
    expect([first, second].map(({ state }) => state().game.moveCount)).toEqual([5, 7]);
    playMoves(second.controller, 1);
    expect((await moveCounts(second.controller)).toSorted()).toEqual([5, 8]);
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
    const { stamps } = store;
    store.stamps = () => Promise.reject(new Error('gone'));
    await controller.pastGames();
    expect(state().notices).toHaveLength(1);
    store.stamps = stamps;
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
    const store = Object.fromEntries(Object.keys(createMemoryStore()).map((name) => [name, deny]));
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
  async function spoilt(which, spoil) {
    const { controller, store } = await played(20);
    controller.changeSettings({ undo: false, delay: 50 });
    await controller.pastGames();
    const name = store.list(which)[0] ?? which;
    const text = spoil(store.read(name).text);
    store.write(name, text);
    const next = await played(20, { store, game: undefined });
    next.controller.changeSettings({ level: 'max' });
    await next.controller.pastGames();
    return { ...next, name, text };
  }
  const damage = (text) => `\x1b[2J${text.slice(30)}`;

  test.each(['settings.json', 'best-scores.json', 'games'])(
    'damaged %s is reported and set aside',
    async (which) => {
      const { state, store, text } = await spoilt(which, damage);
      expect(state().notices).toEqual([
        { topic: 'damaged', text: expect.stringMatching(/could not be read/) },
      ]);
      expect(state().notices[0].text).not.toContain('\x1b');
      expect(store.list('set-aside').map((kept) => store.read(kept).text)).toEqual([text]);
    },
  );

  test.each(['current.json', 'index.json'])(
    'damaged %s is made again, with no word',
    async (which) => {
      expect((await spoilt(which, damage)).state()).toMatchObject({
        notices: [],
        game: { moveCount: 40 },
      });
    },
  );

  test.each(['settings.json', 'best-scores.json', 'current.json', 'index.json', 'games'])(
    'newer %s is reported and left where it is',
    async (which) => {
      const { state, store, name, text } = await spoilt(which, (text) =>
        text.replace(/^kibitz 2|"version":\d/, (found) => `${found}0`),
      );
      expect(state().notices).toEqual([
        { topic: 'damaged', text: expect.stringMatching(/newer Kibitz/) },
      ]);
      expect(store.read(name).text).toBe(text);
      expect(store.list('set-aside')).toEqual([]);
    },
  );

  test('a later release’s puzzles and days are told of by progress, and stay', async () => {
    const { controller, state, store } = await played(0);
    const texts = {
      'practice/puzzles/2-1.jsonl': '{"version":3}\n',
      'daily.jsonl': '{"version":1,"date":"2026-01-01","zone":0}\n{"version":2}\n',
    };
    for (const [name, text] of Object.entries(texts)) store.write(name, text);
    expect((await readProgress(controller.saving)).streak.longest).toBe(1);
    expect(state().notices.map(({ text }) => text)).toEqual(
      Array(2).fill(expect.stringContaining('newer Kibitz')),
    );
    expect(textsOf(store)).toMatchObject(texts);
  });

  test('one bad setting costs no other', async () => {
    const { state } = await spoilt('settings.json', (text) => text.replace(',50]', ',-1]'));
    expect(state().settings).toMatchObject({ undo: false, delay: 200 });
  });

  test('a bad line in a save costs no move before it', async () => {
    const { controller, state, store } = await played(20);
    playMoves(controller, 5);
    await controller.saved();
    const name = gameFileName(state().gameId);
    const text = `${store.read(name).text.slice(0, -1)}?`;
    store.write(name, text);
    const next = await played(1, { store, game: undefined });
    expect(next.state().notices[0].text).toMatch(/could not all be read.*line \d/);
    expect(await moveCounts(next.controller)).toEqual([21]);
    expect(store.list('set-aside').map((kept) => store.read(kept).text)).toEqual([text]);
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

  test.each([
    ['"maxTile":4', '"maxTile":1'],
    [/"savedAt":\d+/, '"savedAt":8.64e15'],
  ])('a row with a bad %s is made again from its game', async (field, fault) => {
    const { controller, store } = await played(7);
    await controller.pastGames();
    store.write('index.json', store.read('index.json').text.replace(field, fault));
    const [entry] = await (await restart(store)).controller.pastGames();
    expect(entry).toMatchObject({ moveCount: 7, maxTile: 4, savedAt: Date.UTC(2026, 0, 1) });
  });

  test('games whose index cannot even be fetched are listed', async () => {
    const { store } = await played(7);
    const read = (name) => (name.startsWith('index') ? Promise.reject('no') : store.read(name));
    expect(await moveCounts((await restart({ ...store, read })).controller)).toEqual([7]);
  });

  test('a save that an earlier release has set aside as too new is taken back', async () => {
    const { store, state } = await played(7);
    const name = gameFileName(state().gameId);
    store.setAside(name);
    store.remove(name);
    expect(await moveCounts((await restart(store)).controller)).toEqual([0, 7]);
    expect(store.list('set-aside')).toEqual([]);
  });
});
