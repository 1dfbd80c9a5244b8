// The page's clock stands still here, so that a busy machine cannot part two taps.
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app.ts';

const BACKUP = readFileSync(
  new URL('../../../../packages/play/test/fixtures/backup-v1.json', import.meta.url),
);

test.beforeEach(({ page }) => page.clock.install({ time: 0 }));

/** Stops the clock, and gives a function that taps where the control now is. */
async function fingerOn(page, control) {
  await control.tap({ trial: true });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  const { x, y, width, height } = await control.boundingBox();
  return () => page.touchscreen.tap(x + width / 2, y + height / 2);
}

test('a double tap neither closes the sheet that it opens, nor reaches the game under one @phone', async ({
  app,
  page,
}) => {
  await app.open('#seed=5');
  await app.click('Menu', 'Close');
  const tapNewGame = await fingerOn(page, app.button('New game'));
  await tapNewGame();
  await app.dialog.waitFor();
  await tapNewGame();
  await expect(app.dialog).toBeVisible();
  await page.clock.resume();

  const tapStart = await fingerOn(page, app.button('Start game'));
  await tapStart();
  await expect(app.dialog).toBeHidden();
  await tapStart();
  await expect(app.stat('Best')).toBeVisible();
  await page.clock.runFor(500);
  await tapStart();
  await expect(app.stat('Best with help')).toBeVisible();
});

test('Stop stops at the first tap, and the taps after it start nothing @phone', async ({
  app,
  page,
}) => {
  await app.open('#seed=5');
  const tap = await fingerOn(page, app.button('Autoplay'));
  await tap();
  await app.button('Stop').waitFor();
  for (let count = 0; count < 5; count++) {
    await page.clock.runFor(333);
    await tap();
    await expect(app.button('Autoplay')).toBeVisible();
  }
});

test('a run of taps that outlasts an endgame does not start it again @phone', async ({
  app,
  page,
}) => {
  await app.open();
  await app.press('t');
  await page.getByRole('button', { name: /^Endgames/ }).click();
  await page.getByRole('button', { name: /^Your own position/ }).click();
  // Right is the last move, whichever tile comes.
  await page.getByRole('textbox').fill('34/50');
  await app.click('Practise it');
  const tap = await fingerOn(page, app.button('Move right'));
  await tap();
  await app.button('Again').waitFor();
  for (let count = 0; count < 6; count++) {
    await page.clock.runFor(300);
    await tap();
    await expect(app.button('Again')).toBeVisible();
  }
  await page.clock.runFor(500);
  await tap();
  await expect(app.button('Again')).toBeHidden();
});

test('a double tap on Restore or Back up runs one action @phone', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.files = 0;
    HTMLAnchorElement.prototype.click = () => window.files++;
  });
  await app.open();
  await app.chooseFile('backup.json', BACKUP, ['Menu', 'Backup', 'Open a backup']);
  const tap = await fingerOn(page, app.button('Restore'));
  await tap();
  await expect(app.dialog).toContainText('Added 1 game.');
  await tap();
  await page.clock.runFor(500);
  await tap();
  await expect(app.dialog).toContainText('Backed up');
  await tap();
  // Reading the store for this list comes after any backup that is still being made.
  await page.clock.resume();
  await app.click('Close', 'Menu', 'Past games');
  await app.pastGames.first().waitFor();
  expect(await page.evaluate(() => window.files)).toBe(1);
});
