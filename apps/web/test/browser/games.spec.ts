import { readFileSync } from 'node:fs';
import { writeGame } from '@kibitz/engine';
import { readBackup } from '@kibitz/play';
import { engine, expect, test } from '../support/app.ts';

const BACKUP = readFileSync(
  new URL('../../../../packages/play/test/fixtures/backup-v1.json', import.meta.url),
);

test('a game is promised to be kept only where it is', async ({ app }) => {
  await app.open();
  await app.click('New game');
  await expect(app.dialog).not.toContainText('is kept');
  await app.click('Start game');
  await app.press('left', 'down', 'right', 'n');
  await expect(app.dialog).toContainText('is kept');
});

test('a deleted game can be brought back until it is erased', async ({ app }) => {
  await app.open('#seed=3');
  await app.press('left', 'down', 'g');
  await app.click('Delete');
  await expect(app.pastGames).toHaveText([/Deleted/]);
  await app.click('Deleted', 'Bring back', 'Close');
  await expect(app.pastGames).toHaveText([/0 moves/, /2 moves/]);
  await app.click('Delete', 'Deleted', 'Erase them now', 'Erase');
  await expect(app.dialog).toContainText('There are none');
  await app.click('Close');
  await expect(app.pastGames).toHaveText([/0 moves/]);
});

test('Back does not put a deleted game on the board', async ({ app, page }) => {
  await app.open('#seed=3');
  await app.press('left', 'down');
  await app.open('#seed=4');
  await app.press('g');
  await app.click('Delete', 'Close');
  await page.waitForFunction(() => history.state.layers.length === 0);
  await page.goBack();
  await expect(app.notices).toContainText('That game has been deleted');
  await app.expectBoard(engine.newGame({ seed: 4 }).board);
});

test('a restore onto an untouched board goes on with the last game', async ({ app }) => {
  await app.open();
  await app.chooseFile('backup.json', BACKUP);
  await app.click('Restore');
  await expect(app.dialog).toContainText('Your last game is on the board');
  await expect(app.stat('Moves')).toHaveText('12');
});

test('a backup is added to what is here, and the next one holds both', async ({ app, page }) => {
  // Its deleted game can still be brought back.
  await page.clock.setFixedTime(Date.UTC(2026, 0, 2));
  await app.open('#seed=3');
  await app.press('left', 'down');
  await app.chooseFile('torn.json', BACKUP.subarray(0, 500), ['Menu', 'Backup', 'Open a backup']);
  await expect(app.dialog).toContainText('torn.json cannot be restored: the file is damaged');
  await app.click('Close');
  await app.chooseFile('backup.json', BACKUP);
  await app.click('Restore');
  await expect(app.dialog).toContainText('Added 1 game.');

  const games = (backup) =>
    [...readBackup(String(backup))]
      .filter(([name]) => name.startsWith('games/'))
      .map(([name, text]) => [name, writeGame(engine.readGame(text))]);
  const both = games(await app.downloaded('Back up'));
  expect(both).toEqual(expect.arrayContaining(games(BACKUP)));
  expect(both).toHaveLength(games(BACKUP).length + 1);
  await app.click('Close', 'Menu');
  await expect(page.getByRole('switch', { name: 'Live coach' })).toBeChecked();
  await app.click('Past games');
  await expect(app.pastGames).toHaveText([/2 moves/, /25% 4s · goal 512 · with help · 12 moves/]);
});
