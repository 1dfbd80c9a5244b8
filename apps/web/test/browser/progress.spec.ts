import AxeBuilder from '@axe-core/playwright';
import { ARROW_KEYS, expect, test } from '../support/app.ts';
import { circling } from '../support/games.ts';

/** Enlarges every text, as a phone's setting does, and gives those that leave their boxes. */
function spillsWithLargeText() {
  const parts = [...document.querySelectorAll('main *')];
  const sizes = parts.map((part) => Number.parseFloat(getComputedStyle(part).fontSize));
  for (const [at, part] of parts.entries()) part.style.fontSize = `${1.6 * sizes[at]}px`;
  const spills = (part) =>
    part.scrollWidth > part.clientWidth + 1 && !part.closest('.face, .spoken');
  return [document.querySelector('main'), ...parts].filter(spills).map((part) => part.textContent);
}

test('the daily deal is played and counted, and nothing is downloaded unasked @phone', async ({
  app,
  page,
  site,
}) => {
  await page.clock.setFixedTime(new Date(2026, 2, 14, 12));
  await app.open();
  await app.click('Menu', 'Progress');
  await page.getByText('Finish a game').waitFor();
  await app.click('Practice');
  await page.getByRole('button', { name: 'Daily deal' }).click();
  await app.click('Play today’s deal');
  await page.getByText('daily 2026-03-14').waitFor();

  const lost = circling({ seed: 20260314 }, Infinity);
  await page.evaluate(
    (keys) => {
      for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', { key, code: '' }));
    },
    [...lost.turns()].map(({ direction }) => ARROW_KEYS[direction]),
  );
  await app.expectBoard(lost.board);
  await app.click('Share');
  await expect(app.dialog).toContainText('1-day streak');
  await expect(page.getByLabel('Your result')).toContainText('Kibitz daily 2026-03-14: ');

  await app.click('Close', 'Menu', 'Progress');
  await app.button('Download').waitFor();
  expect(await app.count('Best')).toBe(lost.score);
  expect(site.requests.filter((path) => path.endsWith('.bin'))).toEqual([]);
  await app.click('Download');
  await app.stat('Accuracy').waitFor();
  await page.reload();
  await page.getByRole('img', { name: 'Accuracy' }).waitFor();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  }
  expect(await page.evaluate(spillsWithLargeText)).toEqual([]);
});

test('the daily deal that is on show changes at midnight', async ({ app, page }) => {
  await page.clock.install({ time: new Date(2026, 2, 14, 23, 50) });
  await app.open();
  await app.click('Menu', 'Daily deal');
  await expect(app.dialog).toContainText('2026-03-14');
  await page.clock.fastForward('10:00');
  await expect(app.dialog).toContainText('2026-03-15');
});

test('a daily game shares its own day, whole, and the link opens that deal @phone', async ({
  app,
  page,
  site,
}) => {
  await page.clock.setFixedTime(new Date(2026, 2, 14, 12));
  await app.open('#daily=2026-03-14');
  await page.getByText('daily 2026-03-14').waitFor();
  await app.press('left', 'down', 'right');
  await page.clock.setFixedTime(new Date(2026, 2, 15, 12));
  await app.open('#daily=2026-03-15');
  await page.getByText('daily 2026-03-15').waitFor();
  await app.press('left', 'down');
  await page.goBack();
  await page.getByText('daily 2026-03-14').waitFor();
  await app.press('t');
  await page.getByRole('button', { name: 'Daily deal' }).click();
  expect(await app.copied('Your result')).toMatch(
    new RegExp(`^Kibitz daily 2026-03-14: .* ${site.url}#daily=2026-03-14$`),
  );
  await expect(app.dialog).not.toContainText('http');

  await app.open('#daily=2026-03-01');
  await app.expectBoard(circling({ seed: 20260301 }, 0).board);
  await expect(app.notices).toContainText('This is the deal of 2026-03-01');
});
