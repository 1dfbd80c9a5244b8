import { readBoard, writeGame } from '@kibitz/engine';
import { engine, expect, test } from '../support/app.ts';
import { after, circling } from '../support/games.ts';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

test('Back closes each screen, and a reload returns to it', async ({ app, page }) => {
  await app.open('#seed=3&size=6');
  await app.press('left', 'down');
  for (const [key, title] of [
    ['v', 'Review'],
    ['p', 'Edit board'],
    ['n', 'New game'],
  ]) {
    await app.press(key);
    await heading(page, title).waitFor();
    await page.reload();
    await heading(page, title).waitFor();
    await page.goBack();
    await heading(page, title).waitFor({ state: 'detached' });
    await expect(app.stat('Moves')).toHaveText('2');
  }
  await page.goForward();
  await expect(heading(page, 'New game')).toBeVisible();
});

test('closing a screen takes its step away, so Back then leaves', async ({ app, page }) => {
  await app.open();
  await app.click('Menu', 'Edit board', 'Back to the game', 'Menu', 'How to play', 'Close');
  await page.waitForFunction(() => navigation.currentEntry.index === 0);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('an imported game is kept, and its review outlasts a reload', async ({ app, page }) => {
  await app.open('#seed=1');
  await app.chooseFile('game.kibitz', writeGame(circling({ size: 5, seed: 2 }, 9)));
  await app.click('Review');
  await heading(page, 'Review').waitFor();
  await app.reload();
  // With no mistake to show, a finished review goes to the final position.
  await expect(app.stat('Move')).toHaveText('end');
  await app.press('left');
  await expect(app.stat('Move')).toHaveText('9 of 9');
  await page.goBack();
  await app.expectBoard(engine.newGame({ seed: 1 }).board);
  await app.press('g');
  await app.pastGames
    .filter({ hasText: '9 moves' })
    .getByRole('button', { name: 'Review' })
    .click();
  await heading(page, 'Review').waitFor();
  await page.goBack();
  await expect(app.pastGames).toHaveCount(2);
});

test('Back from a link returns to the game before it, and leaves no empty one', async ({
  app,
  page,
}) => {
  await app.open('#seed=3');
  await app.press('left', 'down');
  await app.open('#seed=4&size=5');
  await expect(app.cells).toHaveCount(25);
  await page.goBack();
  await app.expectBoard(after(engine.newGame({ seed: 3 }), 'left', 'down').board);
  await app.press('g');
  await expect(app.pastGames).toHaveText([/2 moves/]);
});

test('the adviser outlasts a reload, deals no tile, and ends with Back', async ({ app, page }) => {
  await app.open('#seed=1&size=2x3');
  await app.click('Menu', 'Adviser', 'Clear', '8');
  await app.cells.nth(1).click();
  await app.reload();
  await app.click('Start advising');
  await app.button('End advice').waitFor();
  await app.reload();
  await app.hintMoves.first().waitFor();
  await app.press('Space', 'i', 'Escape');
  await app.press('h');
  await app.hintMoves.first().waitFor();
  await app.press('left', '4', 'Escape', 'right');
  await app.cells.nth(0).click();
  await app.expectBoard(readBoard('103/000'));
  await app.press('left');
  await app.click('Edit');
  await app.expectBoard(readBoard('130/000'));
  await app.cells.nth(5).click();
  await app.click('Apply');
  await expect(app.stat('Moves')).toHaveText('2');
  await app.expectBoard(readBoard('130/001'));

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '2 4 .\n8 . .');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await app.click('Advise on it');
  await app.expectBoard(readBoard('120/300'));
  await app.hintMoves.first().waitFor();
  await page.waitForFunction(() => navigation.currentEntry.index === 1);
  await page.goBack();
  await expect(app.button('Autoplay')).toBeVisible();
});
