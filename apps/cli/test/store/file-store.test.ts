import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createFileStore } from '../../src/store/file-store.ts';
import { kibitzHome } from '../../src/store/home.ts';
import { newHome } from '../screen/terminal.ts';

const GAME = 'games/one.kibitz';

function storeWithGame() {
  const home = newHome();
  const store = createFileStore(home);
  return { home, store, stamp: store.append(GAME, '4×4', 0) };
}

test('an empty home has nothing, and reading makes nothing', () => {
  const home = newHome();
  const store = createFileStore(join(home, 'not-yet'));
  expect([store.read(GAME), store.list('games')]).toEqual([undefined, []]);
  expect(readdirSync(home)).toEqual([]);
});

describe('appending', () => {
  test('goes on from a stamp that was read or returned', () => {
    const { store, stamp } = storeWithGame();
    const next = store.append(GAME, ' up', stamp);
    expect(store.read(GAME)).toEqual({ text: '4×4 up', stamp: next });
    expect(store.list('games')).toEqual([GAME]);
  });

  test('is refused from an old stamp, over a file, and to a missing one', () => {
    const { store, stamp } = storeWithGame();
    store.append(GAME, ' up', stamp);
    expect(store.append(GAME, ' down', stamp)).toBeUndefined();
    expect(store.append(GAME, 'new', 0)).toBeUndefined();
    expect(store.append('games/two.kibitz', ' down', stamp)).toBeUndefined();
    expect(store.read(GAME).text).toBe('4×4 up');
  });

  test('gives way to a process that is writing the same file', () => {
    const { home, store, stamp } = storeWithGame();
    writeFileSync(join(home, 'writing', `one.kibitz.${process.ppid}`), '');
    expect(store.append(GAME, ' up', stamp)).toBeUndefined();
    expect(store.append('games/two.kibitz', 'new', 0)).toBe(3);
  });

  test('clears away what killed processes left', () => {
    const { home, store, stamp } = storeWithGame();
    const claim = (pid) => join(home, 'writing', `one.kibitz.${pid}`);
    writeFileSync(claim(spawnSync(process.execPath, ['--version']).pid), '');
    writeFileSync(claim(process.ppid), '');
    utimesSync(claim(process.ppid), 0, 0);
    expect(store.append(GAME, ' up', stamp)).toBe(stamp + 3);
    expect(readdirSync(join(home, 'writing'))).toEqual([]);
  });
});

test('setting aside never overwrites what was set aside before', () => {
  const store = createFileStore(newHome());
  const places = ['first', 'second'].map((text) => {
    store.write('settings.json', text);
    return store.setAside('settings.json');
  });
  expect(places.map((place) => readFileSync(place, 'utf8'))).toEqual(['first', 'second']);
});

test('a text is replaced only while it is as it was, and has its stamp listed', () => {
  const { store, stamp } = storeWithGame();
  expect(store.stamps('games')).toEqual(
    new Map([[GAME, { stamp, modifiedAt: expect.any(Number) }]]),
  );
  const outcomes = [undefined, '4x4', '4×4'].map((before) =>
    store.replace(GAME, before, `${before}!`),
  );
  expect([outcomes, store.read(GAME).text]).toEqual([[false, false, true], '4×4!']);
  expect(store.replace('new.json', undefined, '{}')).toBe(true);
});

test('every text is listed, and can be removed', () => {
  const { home, store } = storeWithGame();
  store.write('settings.json', '{}');
  store.write('set-aside/1/games/two.kibitz', '');
  writeFileSync(join(home, 'writing', 'one.kibitz.1'), '');
  expect(store.list().sort()).toEqual([GAME, 'set-aside/1/games/two.kibitz', 'settings.json']);
  store.remove(GAME);
  store.remove(GAME);
  expect(store.list('games')).toEqual([]);
});

test('a folder in the place of a file is named', () => {
  const home = newHome();
  mkdirSync(join(home, 'settings.json'));
  expect(() => createFileStore(home).read('settings.json')).toThrow('settings.json is not a file');
});

test.each([
  ['linux', { KIBITZ_HOME: '/saves', XDG_DATA_HOME: '/data' }, '/saves'],
  ['linux', { XDG_DATA_HOME: '/data' }, '/data/kibitz'],
  ['linux', { KIBITZ_HOME: '', XDG_DATA_HOME: 'data' }, `${homedir()}/.local/share/kibitz`],
  ['darwin', {}, `${homedir()}/Library/Application Support/kibitz`],
  ['win32', { APPDATA: '/roaming' }, '/roaming/kibitz'],
])('the home on %s with %o', (platform, env, home) => {
  expect(kibitzHome(env, platform)).toBe(home);
});
