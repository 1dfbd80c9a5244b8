import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { createFileStore } from '../../src/store/file-store.ts';
import { newHome } from '../screen/terminal.ts';

vi.mock('node:fs', { spy: true });
afterEach(() => vi.restoreAllMocks());

function storeHeldUp(platform, times) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  renameSync.mockReset();
  for (let held = 0; held < times; held++) {
    renameSync.mockImplementationOnce(() => {
      throw Object.assign(new Error('EPERM'), { code: 'EPERM' });
    });
  }
  return createFileStore(newHome());
}

test('on Windows a rename that is held up is tried again', () => {
  const store = storeHeldUp('win32', 3);
  store.write('settings.json', '{}');
  expect(store.read('settings.json').text).toBe('{}');
});

test.each([
  ['win32', 20, 'settings.json is held by another program'],
  ['linux', 1, 'is read-only'],
])('on %s one refused %i times names its cause', (platform, times, cause) => {
  expect(() => storeHeldUp(platform, times).write('settings.json', '{}')).toThrow(cause);
});

test('a save that replaces another, or is set aside, is on the disk before anything is lost', () => {
  const store = storeHeldUp('linux', 0);
  const lastWrite = () => writeFileSync.mock.calls.at(-1).slice(1).map(JSON.stringify);
  store.append('games/a.kibitz', 'old', 0);
  store.replace('games/a.kibitz', 'old', 'new');
  expect(lastWrite()).toEqual(['"new"', '{"flush":true}']);
  store.setAside('games/a.kibitz');
  expect(lastWrite()[1]).toBe('{"flush":true}');
});

test('a folder that cannot be made on a read-only disk is told as that', () => {
  const store = createFileStore(newHome());
  mkdirSync.mockImplementationOnce(() => {
    throw Object.assign(new Error('ENOENT'), { code: 'ENOENT', syscall: 'mkdir' });
  });
  expect(() => store.write('settings.json', '{}')).toThrow('is read-only');
});
