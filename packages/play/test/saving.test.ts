import { DIRECTIONS, writeGame } from '@kibitz/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameFileName } from '../src/index.ts';
import { createMemoryStore } from './memory-store.ts';
import { engine, longerBy, playMoves, restart, settle, setUp } from './support.ts';

/** A store whose calls all take a turn of the event loop, as a browser's do. */
function slowStore(store = createMemoryStore()) {
  const slow = ([name, call]) => [name, (...given) => settle().then(() => call(...given))];
  return Object.fromEntries(Object.entries(store).map(slow));
}

function failingStore() {
  const inner = createMemoryStore();
  const store = { ...inner, full: false, refusals: 0 };
  for (const name of ['write', 'append', 'setAside']) {
    store[name] = (...given) => {
      if (!store.full) return inner[name](...given);
      store.refusals++;
      throw new Error('the disk is full');
    };
  }
  return store;
}

async function played(count, options) {
  const parts = await setUp(options);
  playMoves(parts.controller, count);
  await parts.controller.saved();
  return parts;
}

const moveCounts = async (controller) =>
  (await controller.pastGames()).map(({ moveCount }) => moveCount).sort((a, b) => a - b);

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
    const { controller, state, store } = await played(5);
    playMoves(controller, 1);
    await controller.saved();
    const name = gameFileName(state().gameId);
    store.write(name, store.read(name).text.slice(0, -3));
    const next = await played(2, { store, game: undefined });
    expect(next.state().notices).toEqual([]);
    expect((await restart(store)).state().game.moveCount).toBe(7);
  });

  test('an app that will ask what to play saves nothing yet', async () => {
    const { store } = await played(0, { game: undefined, askFirst: true });
    expect(store.list('games')).toEqual([]);
  });
});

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

describe('best scores', () => {
  test('survive winning and quitting', async () => {
    const game = engine.newGame({ rules: '1024', goal: 16, seed: 1 });
    const { state, store } = await played(100, { game });
    expect(state().game.status).toBe('won');
    const next = await setUp({ store, game });
    expect(next.state().best).toBe(state().game.score);
  });

  test.each([{ rules: 'endless' }, { size: 5 }, { spawner: 'evil' }])(
    'are kept apart from games with %o',
    async (other) => {
      const { controller, state } = await played(20);
      controller.newGame(other);
      expect(state().best).toBe(0);
      controller.newGame({});
      expect(state().best).toBeGreaterThan(0);
    },
  );

  test('made with help stand beside those made without', async () => {
    const { controller, state } = await played(20);
    const alone = state().game.score;
    controller.hint();
    playMoves(controller, 20);
    expect(controller.bestScores()).toMatchObject([
      { assisted: false, score: alone },
      { assisted: true, score: state().game.score },
    ]);
  });

  test('are not set by opening a game', async () => {
    const { controller } = await played(0);
    controller.open(longerBy(engine.newGame({ seed: 3 }), 30));
    expect(controller.bestScores()).toEqual([]);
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
  const newer = (text) => text.replace(/^kibitz 1|"version":1/, (found) => `${found}0`);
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
