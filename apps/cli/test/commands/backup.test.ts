import { execFile, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { writeGame } from '@kibitz/engine';
import { expect, test } from 'vitest';
import { afterKeys, engine, KIBITZ, newHome, savedGames } from '../screen/terminal.ts';

const FIRST_RELEASE = fileURLToPath(
  new URL('../../../../packages/play/test/fixtures/v1', import.meta.url),
);
const THIRD_RELEASE = join(FIRST_RELEASE, '../releases/520f9db/folder');

const run = (home, cwd, ...args) =>
  spawnSync(process.execPath, [KIBITZ, ...args], {
    cwd,
    env: { KIBITZ_HOME: home },
    encoding: 'utf8',
  });

test('a backup restores in another home, and never replaces a file', () => {
  const [folder, home] = [newHome(), newHome()];
  expect(run(FIRST_RELEASE, folder, 'backup')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Backed up 1 game and 0 puzzles'),
    stderr: '',
  });
  const [name] = readdirSync(folder);
  expect(run(home, folder, 'backup', name)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('file already exists'),
  });
  expect(run(home, folder, 'restore', name).stdout).toContain('Added 1 game.');
  expect(savedGames(home)).toMatchObject([{ moveCount: 32 }]);
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toContain('"level":"strong"');
});

test('a backup whose write fails leaves no file', () => {
  const folder = newHome();
  const limited = [
    '-c',
    'ulimit -f 1; exec "$@"',
    'sh',
    process.execPath,
    KIBITZ,
    'backup',
    folder,
  ];
  const { status, stderr } = spawnSync('/bin/sh', limited, { env: { KIBITZ_HOME: FIRST_RELEASE } });
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining('file too large')]);
  expect(readdirSync(folder)).toEqual([]);
});

test('two restores at once add each game once, from a backup saved as UTF-16', async () => {
  const [file, home] = [join(newHome(), 'backup.json'), newHome()];
  const texts = {};
  for (let seed = 0; seed < 300; seed++)
    texts[`games/game${seed}.kibitz`] = writeGame(afterKeys(engine.newGame({ seed }), 'wasd'));
  writeFileSync(
    file,
    `\ufeff${JSON.stringify({ kind: 'kibitz backup', version: 1, texts })}`,
    'utf16le',
  );
  const restore = () =>
    promisify(execFile)(process.execPath, [KIBITZ, 'restore', file], {
      env: { KIBITZ_HOME: home },
    });
  await Promise.all([restore(), restore()]);
  expect(savedGames(home)).toHaveLength(300);
});

test('what is no backup is refused by name, and changes nothing', () => {
  const [folder, home] = [newHome(), newHome()];
  writeFileSync(join(folder, 'board.txt'), '2 4\n8 .');
  expect(run(home, folder, 'restore', 'board.txt')).toMatchObject({
    status: 2,
    stderr: 'kibitz: cannot restore board.txt: it is not a Kibitz backup\n',
  });
  expect(readdirSync(home)).toEqual([]);
});

test('an endless file is refused at the limit', () => {
  expect(run(newHome(), undefined, 'restore', '/dev/zero')).toMatchObject({
    status: 2,
    stderr: 'kibitz: cannot restore /dev/zero: a backup can hold at most 256 MiB\n',
  });
});

test('a save with one changed character is named by backup, and then by stats', () => {
  const home = newHome();
  cpSync(THIRD_RELEASE, home, { recursive: true });
  expect(run(home, home, 'stats')).toMatchObject({ status: 0, stderr: '' });
  const save = join(home, 'games', '2027-01-02-123039-2fij.kibitz');
  writeFileSync(save, readFileSync(save, 'utf8').replace(/\nd/, '\nu'));
  expect(run(home, newHome(), 'backup')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${save} is damaged`),
  });
  expect(run(home, home, 'stats').stderr).toMatch(/could not all be read.*line \d+.*2fij/);
});
