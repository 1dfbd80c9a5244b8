import AxeBuilder from '@axe-core/playwright';
import { ARROW_KEYS, expect, test } from '../support/app.ts';
import { circling } from '../support/games.ts';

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
  await expect(page.getByLabel('Your result')).toHaveValue(/^Kibitz daily 2026-03-14: /);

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
});

test('the daily deal that is on show changes at midnight', async ({ app, page }) => {
  await page.clock.install({ time: new Date(2026, 2, 14, 23, 50) });
  await app.open();
  await app.click('Menu', 'Practice');
  await page.getByRole('button', { name: 'Daily deal' }).click();
  await expect(app.dialog).toContainText('2026-03-14');
  await page.clock.fastForward('10:00');
  await expect(app.dialog).toContainText('2026-03-15');
});
