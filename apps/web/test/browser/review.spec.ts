import { isMistake, readBoard, writeGame } from '@kibitz/engine';
import { describeOutcome } from '@kibitz/play';
import { engine, expect, test } from '../support/app.ts';
import { BRINK, circling } from '../support/games.ts';

test('the game just lost shows its blunder, and can be tried again @both', async ({
  app,
  page,
}) => {
  await app.open(`#board=${BRINK}`);
  await app.press('left');
  await app.click('Review');
  await expect(app.stat('Accuracy')).toHaveText(/^\d/);
  await expect(app.status).toContainText('Left was a blunder');
  await expect(page.locator('.marker[data-direction=left]')).toHaveText('played');
  await expect(page.locator('.marker[data-direction=down]')).toHaveText('best');
  await expect(page.getByRole('list', { name: 'Turning points' })).toContainText('Move 1');

  await app.click('Try from here');
  await app.expectBoard(readBoard(BRINK));
  await app.press('down', 'g');
  await expect(app.pastGames).toHaveCount(2);
  await app.pastGames.filter({ hasText: 'lost' }).getByRole('button', { name: 'Review' }).click();
  await expect(app.status).toContainText('Left was a blunder');
});

test("an imported game gets the engine's review, and its chart scrubs", async ({ app, page }) => {
  const game = circling({ size: 3, seed: 2 }, Infinity);
  const review = await engine.review(game);
  await app.open('#seed=1');
  await app.chooseFile('game.kibitz', writeGame(game));
  await app.click('Review');
  await expect(app.stat('Accuracy')).toContainText(`${Math.floor(review.accuracy)} `);
  await app.expectBoard(game.at(review.keyMove).board);

  const chart = page.getByRole('slider', { name: 'Move' });
  await chart.click();
  const middle = Number(await chart.inputValue());
  expect(Math.abs(middle - game.moveCount / 2)).toBeLessThanOrEqual(1);
  await app.expectBoard(game.at(middle).board);
  await app.press('right');
  await app.expectBoard(game.at(middle + 1).board);
  await page.waitForFunction((move) => history.state.layers[0].startAt === move, middle + 1);
  await app.reload();
  await app.expectBoard(game.at(middle + 1).board);
  await app.click('Explore');
  await app.hintMoves.first().click();
  await app.click('Back');
  await expect(app.stat('Accuracy')).toHaveText(/^\d/);
  await app.expectBoard(game.at(middle + 1).board);
  await app.press('up');
  const isBad = ({ grade }) => isMistake(grade);
  const earlier = review.moves.slice(0, middle + 1).findLastIndex(isBad);
  await app.expectBoard(game.at(Math.max(0, earlier)).board);
  await app.press('End');
  await app.expectBoard(game.board);
  await app.click('Previous mistake');
  const last = review.moves.findLastIndex(isBad);
  await app.expectBoard(game.at(last).board);

  await app.click('Share and export');
  expect(engine.readGame(await app.downloaded('Kibitz file')).board).toEqual(game.board);
  await app.click('Close', 'Back to the game');
  await app.expectBoard(engine.newGame({ seed: 1 }).board);
});

test('a review opens on its answer, shows the better move, and is kept', async ({ app, page }) => {
  const game = circling({ size: 4, seed: 2 }, Infinity);
  const outcome = describeOutcome(game, await engine.review(game)).slice(0, 40);
  await page.setViewportSize({ width: 360, height: 560 });
  await app.open('#seed=1');
  await app.chooseFile('game.kibitz', writeGame(game));
  await app.click('Review');
  await expect(page.getByText(outcome)).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.verdict')).toBeInViewport({ ratio: 1 });
  await app.click('Show me');
  await expect(page.getByText(/the better move\. Move 2/)).toBeVisible();
  await app.click('Played');
  await expect(page.getByText(/the move played/)).toBeVisible();
  await app.click('Close');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.reload();
  await expect(page.getByText(outcome)).toBeVisible();
  expect(page.workers()).toEqual([]);
});

test('results appear as they are found, and a review can be cancelled', async ({ app, page }) => {
  await app.open();
  const game = circling({ size: 12, seed: 2, goal: null }, 100_000);
  await app.chooseFile('long.kibitz', writeGame(game));
  await app.click('Review');
  await app.button('Cancel').waitFor();
  await expect(app.status).toContainText(' was ');
  await app.click('Cancel');
  await expect(page.getByText(/Cancelled after [\d,]+ of 100,000 moves/)).toBeVisible();
  await expect(app.status).toContainText(' was ');
  await expect.poll(() => page.workers().length).toBe(0);
});
