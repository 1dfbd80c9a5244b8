import { readBoard } from '@kibitz/engine';
import { App, engine, expect, test } from '../support/app.ts';
import { after } from '../support/games.ts';

test('a position opens at once and is saved, and the old game is kept', async ({ app, page }) => {
  await app.open('#seed=3');
  await app.press('left', 'down');
  await page.goto('about:blank');
  await app.open('#board=EDC1BA9187611110');
  await expect(app.notices).toContainText('Yours is kept under Past games');
  expect((await app.board())[0]).toEqual([16384, 8192, 4096, 2]);
  await expect(app.stat('Goal')).toHaveCount(0);
  await app.press('down');
  const played = await app.board();
  await app.reload();
  await app.expectBoard(played);
  await app.press('g');
  await expect(app.pastGames).toHaveCount(2);
});

test('a deal’s link goes on with its game, and leaves no empty one', async ({ app, page }) => {
  for (const keys of [[], ['left', 'down'], []]) {
    await page.goto('about:blank');
    await app.open('#seed=3');
    await app.press(...keys);
  }
  await app.press('g');
  await expect(app.pastGames).toHaveText([/2 moves/]);
});

test('the game that a link replaced is one tap away, now and at the next visit', async ({
  app,
  page,
}) => {
  const { board } = after(engine.newGame({ seed: 3 }), 'left', 'down');
  await app.open('#seed=3');
  await app.press('left', 'down');
  const before = await app.grid.boundingBox();
  await app.open('#SEED%3D4');
  await app.button('Back to your game').waitFor();
  expect(await app.grid.boundingBox()).toEqual(before);
  await app.click('Back to your game');
  await app.expectBoard(board);
  await app.open('#seed=5');
  await app.button('Back to your game').waitFor();
  await app.reload();
  await page.getByRole('button', { name: /^Back to your game \d+ points/ }).click();
  await app.expectBoard(board);
});

test('a bad link gets a message, and leaves the saved game alone', async ({ app, page }) => {
  const { board } = after(engine.newGame({ seed: 3 }), 'left', 'down');
  await app.open('#seed=3');
  await app.press('left', 'down');
  for (const [fragment, cause] of [
    ['#board=123/12', /row 2/],
    ['#board=', /./],
    ['#board=0000/0000/0000/0000', /no tiles/],
    ['#seed=abc', /seed must be a number/],
    ['#seed=1&size=13', /2 to 12/],
    ['#seed=1&rules=<img src=x onerror=alert(1)>', /<img/],
  ]) {
    await app.open(fragment);
    await expect(app.notices).toContainText('That link cannot be opened');
    await expect(app.notices).toContainText(cause);
    await expect(app.notices.locator('img')).toHaveCount(0);
    await app.click('Dismiss');
  }
  await page.goto('about:blank');
  await app.open('#board=%E0%A4%A');
  await expect(app.notices).toContainText('That link cannot be opened');
  await app.expectBoard(board);
});

test('two people play the same deal from one link', async ({ app, browser, site }) => {
  await app.open('#board=12/00/03&rules=endless&spawner=hard');
  await app.press('down', 'right');
  await app.click('Menu', 'Share, export');
  const linkIn = async (name) => new URL(await app.copied(name)).hash;
  const [deal, position] = [await linkIn('This deal'), await linkIn('This position')];
  await app.click('Close');

  const friend = new App(await browser.newPage(), site);
  await friend.open(deal);
  await friend.expectBoard(readBoard('12/00/03'));
  await friend.press('down', 'right');
  await friend.expectBoard(await app.board());
  await friend.open(position);
  await expect(friend.stat('Moves')).toHaveText('0');
  await friend.expectBoard(await app.board());
  await friend.page.close();
});
