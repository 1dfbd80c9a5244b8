import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app.ts';
import { DIST } from '../support/site.ts';

test.use({ serviceWorkers: 'allow' });

async function visitOnce(app) {
  await app.open('#seed=3&size=6');
  await app.press('left', 'down');
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
}

test('is installable, and works offline after one visit', async ({ app, page, site }) => {
  await visitOnce(app);
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: 'Kibitz', startUrl: site.url, display: 'kStandalone' });
  expect(site.requests.filter((path) => path.includes('weights'))).toEqual([]);

  site.stop();
  await app.reload();
  await expect(app.stat('Moves')).toHaveText('2');
  await app.press('v');
  await expect(app.stat('Accuracy')).toHaveText(/^\d/);
  await app.open('#seed=1');
  await app.press('h');
  await expect(app.hintMoves.first()).toBeVisible();
  await expect(page.getByText(/download failed.*heuristic plays/)).toBeVisible();
});

test('an update waits to be asked for, and costs no game', async ({ app, page, site }) => {
  await visitOnce(app);
  site.override(/sw\.js$/, (_, response) => {
    response.writeHead(200, { 'content-type': 'text/javascript' });
    response.end(`${readFileSync(`${DIST}sw.js`, 'utf8')}\n// The next release.`);
  });
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(app.notices).toContainText('A new version is ready');
  await app.press('right');
  const board = await app.board();
  await Promise.all([page.waitForEvent('load'), app.click('Update')]);
  await app.expectBoard(board);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
});

test('a part of the page that cannot be fetched leaves the game playable', async ({
  app,
  site,
}) => {
  site.override(/sw\.js$|editor/, (_, response) => response.writeHead(404).end());
  await app.open('#seed=3&size=6');
  await app.press('p');
  await expect(app.notices).toContainText('could not be loaded');
  await app.press('left');
  await expect(app.stat('Moves')).toHaveText('1');
});

test('a link whose reader cannot be fetched is not lost', async ({ app, site }) => {
  const mend = site.override(/sw\.js$|linked-game/, (_, response) => response.writeHead(503).end());
  await app.open('#seed=3&size=6');
  await expect(app.notices).toContainText('opens links could not be loaded');
  mend();
  await app.click('Reload');
  await expect(app.cells).toHaveCount(36);
});

test('a browser that cannot read the script is told which ones can', async ({ page, site }) => {
  site.override(/assets\/index.*js$/, (_, response) =>
    response.writeHead(200, { 'content-type': 'text/javascript' }).end('/(?<</'),
  );
  await page.goto(site.url);
  await expect(page.getByText(/could not start.*Safari 16.4/)).toBeVisible();
});
