import { expect, test } from '../support/app.ts';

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
  // The review has run to its end, and two moves on a large board give it nothing to grade.
  await expect(page.getByText('No move was judged')).toBeVisible();
  await app.open('#seed=1');
  await app.click('Hint');
  await expect(app.hintMoves.first()).toBeVisible();
  await expect(page.getByText(/download failed.*weaker until then/)).toBeVisible();
});

test.describe('on a host that allows the wider scope', () => {
  test.use({ host: { headers: { 'service-worker-allowed': '/games/kibitz' } } });

  test('the address without its last slash works offline', async ({ app, page, site }) => {
    await visitOnce(app);
    site.stop();
    await page.goto(`${site.url.slice(0, -1)}#seed=1&size=3`);
    await expect(app.cells).toHaveCount(9);
  });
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
  // A second notice does not take the place of the first.
  await app.open('#board=oops!');
  await expect(app.notices.getByRole('alert')).toHaveText([
    /cannot be opened/,
    /could not be loaded/,
  ]);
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
  await expect(page.getByText(/could not start.*Safari 17.4/)).toBeVisible();
});
