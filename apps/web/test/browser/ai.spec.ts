import { readFileSync } from 'node:fs';
import { readBoard } from '@kibitz/engine';
import { engine, expect, test } from '../support/app.ts';
import { BRINK } from '../support/games.ts';
import { DIST } from '../support/site.ts';

test('a hint is drawn on the board, and compares every legal move @both', async ({ app, page }) => {
  await app.open(`#board=${BRINK}`);
  expect(page.workers()).toHaveLength(0);
  await app.click('Hint');
  await expect(app.hintMoves).toHaveText([/down \d in 10/, /left 0 in 10 100% lose at once/]);
  await expect(page.locator('.board .marker')).toHaveText('down');
  expect(page.workers()).toHaveLength(1);
  await app.hintMoves.first().click();
  await expect(app.stat('Moves')).toHaveText('1');
  await expect(app.hintMoves).toHaveCount(0);
});

test('i plays ten moves', async ({ app }) => {
  await app.open('#seed=1&size=6');
  await app.press('i');
  await expect(app.button('Stop')).toBeVisible();
  await expect(app.button('Autoplay')).toBeVisible();
  await expect(app.stat('Moves')).toHaveText('10');
  await expect(app.stat('Best with help')).toBeVisible();
});

test('autoplay runs flat out on 12×12 until the player takes over', async ({ app }) => {
  await app.open('#seed=1&size=12');
  await app.setStepper('AI level', 'less');
  await app.setStepper('Speed', 'more');
  await app.click('Autoplay');
  await expect.poll(() => app.count('Moves')).toBeGreaterThan(1000);
  await app.press('left');
  await expect(app.button('Autoplay')).toBeVisible();
  const board = await app.board();
  await app.reload();
  await app.expectBoard(board);
});

test('a worker that cannot be fetched is reported, and tried again', async ({ app, site }) => {
  const mend = site.override(/worker/, (_, response) => response.writeHead(503).end());
  await app.open('#seed=1&size=6');
  await app.press('h');
  await expect(app.notices).toContainText('The AI stopped');
  mend();
  await app.press('h');
  await expect(app.hintMoves.first()).toBeVisible();
});

test('without WASM the page plays and hints on the TypeScript engine', async ({ app, site }) => {
  const removeWasm = 'delete globalThis.WebAssembly;';
  await app.page.addInitScript(removeWasm);
  site.override(/worker/, (request, response) => {
    response.writeHead(200, { 'content-type': 'text/javascript' });
    response.end(removeWasm + readFileSync(DIST + request.url, 'utf8'));
  });
  await app.open('#seed=1&size=6');

  await app.press('h');
  const { best } = await engine.analyze(await app.board());
  await expect(app.hintMoves.first()).toContainText(best);
});

test('the adviser takes the usual rules, names them, and offers others', async ({ app, page }) => {
  await app.open('#seed=1&rules=endless&spawner=evil');
  await app.click('Menu', 'Adviser', 'Clear');
  await app.cells.nth(5).click();
  await app.click('Start advising');
  await expect(page.locator('.kind')).toHaveText('2048 rules · 4×4');
  await app.click('Rules');
  await page.getByRole('radio', { name: 'hard' }).check();
  await app.click('Apply');
  await expect(page.locator('.kind')).toHaveText('2048 rules · 4×4 · hard');
  await app.press('left');
  await app.reload();
  await app.cells.nth(0).click();
  await app.expectBoard(readBoard('1000/1000/0000/0000'));
});

test('a hint is explored, with tiles by hand or by chance, and the game is as it was', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('#board=110/000/000');
  await app.click('Hint', 'Explore');
  await page.getByRole('radio', { name: '4' }).check();
  await app.hintMoves.filter({ hasText: 'left' }).click();
  await app.cells.nth(8).click();
  await app.reload();
  await app.hintMoves.filter({ hasText: 'down' }).click();
  await expect.poll(async () => (await app.board()).flat().filter(Boolean)).toHaveLength(3);
  await app.click('Step back', 'Copy board code');
  await app.button('Copied').waitFor();
  expect(readBoard(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(
    readBoard('200/000/002'),
  );
  await app.click('Back to the game');
  await app.expectBoard(readBoard('110/000/000'));
});

test('the adviser gives the move, and takes the new tile by hand @both', async ({ app }) => {
  await app.open('#seed=1&size=3');
  await app.click('Menu', 'Adviser', 'Clear', '8');
  await app.cells.nth(1).click();
  await app.cells.nth(2).click();
  await app.click('Start advising');
  await app.hintMoves.filter({ hasText: 'left' }).click();
  await app.expectBoard(readBoard('400/000/000'));
  await app.page.getByRole('radio', { name: '4' }).check();
  await app.cells.nth(0).click();
  await app.cells.nth(8).click();
  await app.expectBoard(readBoard('400/000/002'));
  await expect(app.hintMoves).toHaveCount(4);
});

test('the AI plays on while the menu sets its speed, and stops for any other sheet @phone', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.open('#seed=1&size=6');
  await app.click('Autoplay', 'Menu', 'Speed: more');
  const moves = await app.count('Moves');
  await expect.poll(() => app.count('Moves')).toBeGreaterThan(moves + 1);
  await app.click('How to play');
  await page.getByRole('heading', { name: 'How to play' }).waitFor();
  await app.click('Close');
  await expect(app.button('Autoplay')).toBeVisible();
});
