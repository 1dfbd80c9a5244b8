import { readBoard } from '@kibitz/engine';
import { engine, expect, test } from '../support/app.ts';
import { after, BRINK } from '../support/games.ts';

test('opens straight into a 4×4 game of 2048 @both', async ({ app }) => {
  await app.open();
  const board = await app.board();
  expect(board.map((row) => row.length)).toEqual([4, 4, 4, 4]);
  expect(board.flat().filter(Boolean)).toHaveLength(2);
  await expect(app.stat('Goal')).toHaveText('2048');
  await expect(app.page.getByRole('button')).toHaveText([
    'New game',
    '',
    'Learn to reach 2048',
    'Daily deal',
    'Undo',
    'Hint',
    'Autoplay',
  ]);
});

test('rules, size, spawner and share of 4s are chosen in one dialog @both', async ({ app }) => {
  await app.open();
  await app.click('New game');
  for (const name of ['1024', '6', 'evil', '100%']) {
    await app.dialog.getByRole('radio', { name, exact: true }).check();
  }
  await app.click('Start game');
  await expect(app.stat('Goal')).toHaveText('4096');
  await expect(app.page.getByText('1024 rules · 6×6 · evil')).toBeVisible();
  expect((await app.board()).flat().filter(Boolean)).toEqual([4, 4]);

  await app.click('New game', 'Rows: less', 'Start game');
  await expect(app.page.getByRole('row')).toHaveCount(5);
  await expect(app.stat('Goal')).toHaveCount(0);
});

test('an evil game that is resumed deals the engine’s tiles from its first key', async ({
  app,
}) => {
  await app.open('#seed=3&spawner=evil');
  await app.reload();
  await app.press('left', 'down');
  await app.expectBoard(after(engine.newGame({ seed: 3, spawner: 'evil' }), 'left', 'down').board);
});

test('a blocked move adds no tile and no move', async ({ app }) => {
  await app.open('#board=1000/0000/0000/0000');
  await app.press('left', 'up');
  await expect(app.status).toContainText('Nothing moves up');
  await app.expectBoard(readBoard('1000/0000/0000/0000'));
  await expect(app.stat('Moves')).toHaveText('0');
});

test('undo works after a loss, and can be switched off', async ({ app }) => {
  await app.open(`#board=${BRINK}`);
  await app.press('left');
  const gameOver = app.page.getByRole('heading', { name: 'Game over' });
  await expect(gameOver).toBeVisible();
  const lost = await app.board();
  await app.click('Take back');
  await app.expectBoard(readBoard(BRINK));
  await app.click('Redo');
  await app.expectBoard(lost);

  await app.toggle('Undo and redo');
  await app.press('u', 'Control+z');
  await expect(app.button('Take back')).toHaveCount(0);
  await expect(gameOver).toBeVisible();
});

test('a win can be played on, and its best score survives leaving', async ({ app }) => {
  await app.open('#board=aa00/0000/0000/0000');
  await app.press('left');
  await expect(app.page.getByRole('heading', { name: 'You win' })).toBeVisible();
  await expect(app.page.locator('[data-moment=win]')).toHaveText(/^\d+2048!$/);
  await expect(app.page.locator('[data-moment]')).toBeHidden();
  await app.click('Keep going');
  await expect(app.stat('Goal')).toHaveText('4096');
  await app.press('down');
  await expect(app.stat('Moves')).toHaveText('2');

  await app.reload();
  await app.open('#board=3300/0000/0000/0000');
  await expect(app.stat('Score')).toHaveText('0');
  await expect(app.stat('Best with help')).toHaveText('2,048');
});

test('a visit that finds a finished game offers today’s deal, one tap away', async ({
  app,
  page,
}) => {
  await app.open(`#board=${BRINK}`);
  await app.press('left');
  await app.button('Review').waitFor();
  await app.reload();
  await expect(page.getByRole('listitem')).toHaveText([
    /^Daily deal new/,
    /^Your mistakes Puzzles from/,
    /^Your first 2048 1\. First steps/,
  ]);
  await page.getByRole('button', { name: 'Daily deal' }).click();
  await expect(page.getByText(/^daily \d{4}/)).toBeVisible();
});

test('a visit that finds yesterday’s deal says so, and offers today’s @phone', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.setFixedTime('2026-03-14T12:00:00');
  await app.open();
  await app.click('Daily deal');
  await app.press('left', 'down', 'right');
  await page.clock.setFixedTime('2026-03-15T12:00:00');
  await app.reload();
  await expect(page.getByText('This is the deal of 2026-03-14.')).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Daily deal' }).click();
  await expect(page.getByText('daily 2026-03-15')).toBeVisible();
});

test('no single key or tap erases a game, and a replaced one can be reopened', async ({ app }) => {
  const game = after(engine.newGame({ seed: 3 }), 'left', 'down', 'right');
  await app.open('#seed=3');
  await app.press('left', 'down', 'right', 'n');
  await expect(app.dialog).toBeVisible();
  await app.press('Escape', 'Delete', 'Backspace', 'Enter', 'x');
  await app.expectBoard(game.board);

  await app.click('New game', 'Start game');
  await expect(app.stat('Moves')).toHaveText('0');
  await app.click('Menu', 'Past games');
  await app.pastGames.getByRole('button', { name: `${game.moveCount} moves` }).click();
  await app.expectBoard(game.board);
});

test('tiles and scores past 2^31 merge, draw and save', async ({ app }) => {
  await app.open('#board=hh00/ww00/0000/0000');
  await app.press('left');
  await expect(app.stat('Score')).toHaveText('8,590,196,736');
  await app.reload();
  await expect(app.cells.nth(0)).toHaveText('262144');
  await expect(app.cells.nth(4)).toHaveText('8589934592');
  await expect(app.page.getByText('8G', { exact: true })).toBeVisible();
});

test('the editor changes cells in place, or starts a game of another size @both', async ({
  app,
}) => {
  await app.open('#board=1000/0000/0000/0002');
  await app.click('Menu', 'Edit board', '64');
  await app.cells.nth(5).click();
  await app.click('Back to the game');
  await app.expectBoard(readBoard('1000/0000/0000/0002'));

  await app.click('Menu', 'Edit board', '2048');
  await app.cells.nth(1).click();
  await app.click('Eraser');
  await app.cells.nth(15).click();
  await app.click('Apply');
  await app.expectBoard(readBoard('1b00/0000/0000/0000'));
  await expect(app.page.getByRole('heading', { name: 'You win' })).toBeVisible();

  await app.press('u');
  await app.expectBoard(readBoard('1000/0000/0000/0002'));
  await app.press('r');

  await app.click('Menu', 'Edit board', 'Rows: less', 'Start a new game');
  await app.expectBoard(readBoard('1b00/0000/0000'));
});

test('the editor brings back the tiles that a smaller size cut off', async ({ app }) => {
  await app.open('#board=120/034/567');
  await app.press('p');
  await app.click('Rows: less', 'Columns: less');
  await app.cells.nth(0).click();
  await app.click('Rows: more', 'Columns: more');
  await app.expectBoard(readBoard('020/034/567'));
});
