import { readdirSync } from 'node:fs';
import { App, expect, test } from '../support/app.ts';
import { buildNextRelease } from '../support/next-release.ts';
import { DIST } from '../support/site.ts';

// At the root, where every other site of the origin lies below it.
test.use({ serviceWorkers: 'allow', host: { folder: '' } });

const THEIRS = ['/other/app.js', '/other/assets/3x3.bin'];

const isNextRelease = ({ page }) => page.evaluate(() => globalThis.isNextRelease === true);

const cachedPaths = ({ page }) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(all.map((cache) => cache.keys()))).flat();
    return requests.map(({ url }) => new URL(url).pathname);
  });

async function hintAtFullStrength(app) {
  await app.press('h');
  await expect(app.hintMoves.first()).toBeVisible();
  await expect(app.page.getByText('weaker until then')).toBeHidden();
}

test('a release interrupts no tab, and then leaves nothing of the last behind', async ({
  app,
  page,
  context,
  site,
}, { outputDir }) => {
  const next = await buildNextRelease(outputDir);
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(async ([script, data]) => {
    const names = [`workbox-precache-v2-${location.origin}/other/`, 'kibitz-weights'];
    const [theirs, shared] = await Promise.all(names.map((name) => caches.open(name)));
    await Promise.all([theirs.put(script, new Response()), shared.put(data, new Response())]);
  }, THEIRS);
  await app.open('#board=300/621/872');
  await app.press('right');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await hintAtFullStrength(app);
  const other = new App(await context.newPage(), site);
  await other.open('#board=100/621/872');
  await other.press('right');

  await test.step('a data file that the release has renamed leads to the update', async () => {
    site.publish(next);
    // With some seeds the next two moves would end the game, and leave nothing to hint at.
    await app.open('#board=1200/3456&seed=1');
    await app.press('h');
    await expect(page.getByText('now needs the new version')).toBeVisible();
    await expect(app.notices).toContainText('A new version is ready');
    await app.press('right');
    const board = await app.board();
    await Promise.all([page.waitForEvent('load'), app.click('Update')]);
    await app.expectBoard(board);
    expect(await isNextRelease(app)).toBe(true);
    await app.press('left');
    await hintAtFullStrength(app);
  });

  await test.step('the other tab goes on with the code and the data that it began with', async () => {
    await hintAtFullStrength(other);
    await other.click('New game', 'Start game');
    await expect(other.cells).toHaveCount(16);
    expect(await isNextRelease(other)).toBe(false);
    await expect(other.notices).toHaveText(/^A new version is ready\.Update$/);
  });

  await test.step('once it has closed, its files go, and those of other sites stay', async () => {
    const kept = readdirSync(`${next}/assets`);
    const outdated = readdirSync(`${DIST}assets`).filter((name) => !kept.includes(name));
    const left = async () =>
      (await cachedPaths(app)).filter((path) => outdated.includes(path.replace('/assets/', '')));
    expect((await left()).join()).toMatch(/solver\.worker.*3x3|3x3.*solver\.worker/);
    await other.page.close();
    await app.reload();
    await app.press('right');
    await expect.poll(left).toEqual([]);
    expect(await cachedPaths(app)).toEqual(
      expect.arrayContaining([...THEIRS, '/index.html', expect.stringContaining('/assets/2x4')]),
    );
  });
});
