import { readBoard, writeGame } from '@kibitz/engine';
import { engine, expect, test } from '../support/app.ts';
import { BRINK } from '../support/games.ts';

const MIDDLE_GAME = '9863/2345/0112/0001';

test("a hint gives the player's own chance, with the AI's one tap away @phone", async ({
  app,
  page,
}) => {
  await app.open(`#board=${MIDDLE_GAME}`);
  await app.click('Hint');
  const outlook = page
    .getByRole('region', { name: 'The coach' })
    .getByText(/^You build 1024 from here .* in 10\.$/);
  await expect(outlook).toBeInViewport({ ratio: 1 });
  await expect(app.hintMoves.first()).toContainText(/in 10|best/);
  await app.click('The AI’s chance');
  const coach = page.getByRole('region', { name: 'The coach' });
  await expect(coach.getByText(/^The AI’s chance to reach 2048/)).toBeVisible();
});

test('a blunder is held with its reason, and only its button plays it', async ({ app, page }) => {
  await app.open(`#board=${BRINK}`);
  await app.click('Menu');
  await expect(page.getByRole('switch', { name: 'Live coach' })).not.toBeChecked();
  await app.click('Close');
  await app.toggle('Live coach');
  // A verdict that waits for a download comes after its move.
  await app.press('h');
  await expect(app.hintMoves.first()).toContainText('in 10');
  await app.press('left');
  await expect(app.status).toContainText('Left would be a blunder. It ends the game');
  await app.press('left', 'left');
  await app.expectBoard(readBoard(BRINK));
  await app.click('Play it anyway');
  await expect(app.stat('Moves')).toHaveText('1');
});

test('a newcomer is offered the way to a first 2048, and its link opens it', async ({
  app,
  page,
}) => {
  await app.open();
  await app.click('Learn to reach 2048');
  await expect(page.getByRole('heading', { name: 'Your first 2048' })).toBeVisible();
  await page.getByRole('button', { name: /Games with warnings/ }).click();
  await expect(page.getByText('Learn to reach 2048')).toBeHidden();
  await app.click('Menu');
  await expect(page.getByRole('switch', { name: 'Live coach' })).toBeChecked();

  await page.goto('about:blank');
  await page.goto(`${app.site.url}#learn`);
  await expect(page.getByRole('button', { name: /1\. First steps/ })).toBeVisible();
});

test('a review opens on the worst miss of an endgame, and leads to practice there @phone', async ({
  app,
  page,
}) => {
  let game = engine.newGame({ board: readBoard('edb2/ca83/0012/0001'), goal: null, seed: 1 });
  let slip = -1;
  while (game.moveCount < 60) {
    const [best, second] = (await engine.analyze(game.board)).moves;
    const isSlip = slip < 0 && second?.exact && best.exact.chance - second.exact.chance > 0.01;
    if (isSlip) slip = game.moveCount;
    game = game.move((isSlip ? second : best).direction);
  }
  await app.open('#seed=1');
  await app.chooseFile('game.kibitz', writeGame(game));
  await app.click('Review');
  const row = page.getByRole('list', { name: 'Endgames' }).getByRole('listitem');
  await expect(row).toHaveText(/Block to 256: unfinished from move 1 match \d\d%/);
  await expect(row).toBeInViewport({ ratio: 1 });
  await app.expectBoard(game.at(slip).board);
  await expect(app.status).toContainText(/exact chance of a second 256 fell from \d\d\.\d\d%/);
  await app.click('Practise from here');
  await expect(page.getByRole('heading', { name: 'Review' })).toBeHidden();
  await app.expectBoard(game.at(slip).board);
  await page.goBack();
  await expect(row).toBeVisible();
});
