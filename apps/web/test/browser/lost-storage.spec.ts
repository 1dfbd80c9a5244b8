import { App, engine, expect, test } from '../support/app.ts';
import { after } from '../support/games.ts';

const LINK = '#seed=3&size=3';
const game = engine.newGame({ seed: 3, size: 3 });

/** A browser evicts all that an origin has stored, at once. */
async function evict({ page, site }) {
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await browser.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
}

test('the Home Screen’s empty storage says how to bring the games over @phone', async ({
  app,
  browser,
  site,
}) => {
  await app.open(LINK);
  await app.press('left', 'down');
  await expect(app.notices).toBeEmpty();
  await app.click('Menu', 'Backup');
  await expect(app.dialog).toContainText('back up in the browser, and restore there');
  const backup = await app.downloaded('Back up');

  // As on iOS: the same address, with storage of its own.
  const homeScreen = await browser.newContext();
  await homeScreen.addInitScript(() => Object.assign(navigator, { standalone: true }));
  const installed = new App(await homeScreen.newPage(), site);
  await installed.open();
  await expect(installed.notices).toContainText('Back them up there, and restore them here');
  await installed.chooseFile('backup.json', backup, ['Restore', 'Open a backup']);
  await installed.click('Restore', 'Close');
  await installed.expectBoard(after(game, 'left', 'down').board);
  await installed.reload();
  await expect(installed.notices).toBeEmpty();
  await homeScreen.close();
});

test.describe('with the site cached', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an eviction costs an open tab nothing, and a closed one what no backup holds', async ({
    app,
    page,
    site,
  }) => {
    const isOffline = () => page.waitForFunction(() => navigator.serviceWorker.controller);
    await app.open(LINK);
    await app.press('left', 'down');
    await isOffline();
    await app.click('Menu', 'Backup');
    const backup = await app.downloaded('Back up');
    await app.click('Close');

    await evict(app);
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await app.press('right', 'g');
    await expect(app.pastGames).toHaveText([/3 moves/]);
    await app.click('Close');
    await app.reload();
    await app.expectBoard(after(game, 'left', 'down', 'right').board);

    await page.goto(`${site.url}icon.svg`);
    await evict(app);
    await app.open();
    await expect(app.stat('Moves')).toHaveText('0');
    await app.chooseFile('backup.json', backup, ['Menu', 'Backup', 'Open a backup']);
    await app.click('Restore', 'Close');
    await isOffline();
    site.stop();
    await app.reload();
    await app.expectBoard(after(game, 'left', 'down').board);
  });
});
