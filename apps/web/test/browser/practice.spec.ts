import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../support/app.ts';

test('a miss in a pasted endgame comes back as a puzzle, on a small phone @phone', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  const row = (title) => page.getByRole('button', { name: new RegExp(`^${title}`) });
  async function check(colorScheme, mayScroll = false) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
    for (const part of await page.locator('main').locator('button, li').all()) {
      if (mayScroll) await part.scrollIntoViewIfNeeded();
      await expect(part).toBeInViewport({ ratio: mayScroll ? 0.99 : 1 });
    }
  }

  await app.open();
  const game = await app.board();
  await app.press('t');
  await row('Endgames').click();
  await expect(row('3×3')).toContainText(/Downloads \d\.\d\sMB/);
  await check('light', true);
  await row('Your own position').click();
  await page.getByRole('textbox').fill('113/252/141');
  await app.click('Practise it', 'Move right');
  await expect(app.stat('Match')).toHaveText('0%');
  await page.goBack();
  await expect(row('3×3')).not.toContainText('Downloads');
  await app.click('Back');

  await row('Your mistakes.*1 for today').click();
  await app.reload();
  await app.press('up');
  await expect(app.status).toContainText('Nothing moves up.');
  await app.press('left');
  await expect(app.status).toContainText('Solved.');
  await expect(app.stat('Comes back')).toHaveText(/^in \d days$/);
  await check('dark');
  await app.click('Next', 'Done', 'Back to the game');
  await app.expectBoard(game);
});

test('a reload returns to the lesson that was begun last', async ({ app, page }) => {
  await app.open();
  await app.press('t');
  await page.getByRole('button', { name: /^First steps/ }).click();
  await page.getByRole('listitem').getByRole('button').first().click();
  await expect(app.stat('Lesson')).toHaveText(/^1 of/);
  // A wrong move is refused, so going round the directions gets through.
  await expect(async () => {
    await app.press('left', 'down', 'right', 'up', 'Enter');
    expect(await app.stat('Lesson').textContent()).toMatch(/^2 of/);
  }).toPass({ intervals: [0] });
  await app.reload();
  await expect(app.stat('Lesson')).toHaveText(/^2 of/);
});
