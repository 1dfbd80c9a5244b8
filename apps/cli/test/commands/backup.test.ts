import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { KIBITZ, newHome, savedGames } from '../screen/terminal.ts';

const FIRST_RELEASE = fileURLToPath(
  new URL('../../../../packages/play/test/fixtures/v1', import.meta.url),
);

const run = (home, cwd, ...args) =>
  spawnSync(process.execPath, [KIBITZ, ...args], {
    cwd,
    env: { KIBITZ_HOME: home },
    encoding: 'utf8',
  });

test('a backup restores in another home, and never replaces a file', () => {
  const [folder, home] = [newHome(), newHome()];
  expect(run(FIRST_RELEASE, folder, 'backup')).toMatchObject({ status: 0, stderr: '' });
  const [name] = readdirSync(folder);
  expect(run(home, folder, 'backup', name)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('file already exists'),
  });
  expect(run(home, folder, 'restore', name).stdout).toContain('Added 1 game.');
  expect(savedGames(home)).toMatchObject([{ moveCount: 32 }]);
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toContain('"level":"strong"');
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
