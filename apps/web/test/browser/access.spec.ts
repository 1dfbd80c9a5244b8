import AxeBuilder from '@axe-core/playwright';
import { readBoard } from '@kibitz/engine';
import { expect, test } from '../support/app.ts';
import { BRINK } from '../support/games.ts';

test('a screen reader explores the cells, and hears each move', async ({ app }) => {
  await app.open('#board=011/200');
  await expect(app.grid).toMatchAriaSnapshot(`
    - grid "2×3 board":
      - row:
        - gridcell "empty"
        - gridcell "2"
        - gridcell "2"
      - row:
        - gridcell "4"
        - gridcell "empty"
        - gridcell "empty"
  `);
  await app.press('Tab', 'Tab', 'Tab', 'Shift+ArrowRight', 'Shift+ArrowDown');
  await expect(app.cells.nth(4)).toBeFocused();
  await expect(app.stat('Moves')).toHaveText('0');
  await app.press('left');
  await expect(app.status).toHaveText(/^Left, gained 4, score 4\. New [24] in row \d, column \d/);
});

test('dialogs, the editor and the adviser work by keyboard alone', async ({ app }) => {
  await app.open('#board=100/000/000');
  await app.button('New game').focus();
  await app.press('Enter');
  await expect(app.button('Start game')).toBeFocused();
  await app.press('right', 'Escape');
  await expect(app.button('New game')).toBeFocused();

  await app.press('p');
  await expect(app.cells.first()).toBeFocused();
  await app.press('down', 'right', '+', '+', 'Enter');
  await app.button('Apply').press('Enter');
  await app.expectBoard(readBoard('100/030/000'));

  await app.button('Menu').press('Enter');
  await app.button('Adviser').press('Enter');
  await app.button('Start advising').press('Enter');
  await app.press('right', '4', 'down', 'down', 'Enter');
  await app.expectBoard(readBoard('001/003/200'));
});

test('a key that follows Escape at once is not undone by the closing dialog', async ({
  app,
  page,
}) => {
  await app.open('#board=100/000/000');
  await app.click('New game');
  await page.getByRole('dialog').evaluate((dialog) => {
    const pressP = () => dispatchEvent(new KeyboardEvent('keydown', { key: 'p' }));
    new MutationObserver(pressP).observe(dialog, { attributeFilter: ['open'] });
  });
  await app.press('Escape');
  await app.click('Back to the game');
  await expect(app.button('New game')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

// The phone takes one theme and the desktop the other, so that both are covered in half the time.
test('axe finds nothing, in any state @both', async ({ app, page, isMobile }) => {
  test.slow();
  await page.emulateMedia({ colorScheme: isMobile ? 'dark' : 'light' });
  async function check(state, shown) {
    await shown.waitFor();
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, state).toEqual([]);
  }

  await app.open('#board=12345/6789a/bcdef/ghijk/lmn00');
  await app.open('#board=oops!');
  await check('play, with a notice', app.button('Dismiss'));
  await app.click('Dismiss', 'Hint');
  await check('hint', app.hintMoves.first());
  await app.click('New game');
  await check('new game', app.dialog);
  await app.click('Close', 'Menu');
  await check('menu', app.dialog);
  await app.click('How to play');
  await check('help', app.dialog);
  await app.click('Close', 'Menu', 'Adviser');
  await check('editor', app.button('Start advising'));
  await app.click('Start advising');
  await app.hintMoves.first().click();
  await check('adviser', page.getByRole('radio').first());

  await app.open(`#board=${BRINK}`);
  await app.press('left');
  await check('lost', app.button('Review'));
  await app.click('Review');
  await check('review', page.getByRole('list', { name: 'Turning points' }));
  await app.click('Share and export');
  await check('share', app.dialog);
  await app.click('Close', 'Back to the game', 'Menu', 'Past games');
  await check('past games', app.pastGames.first());
  await app.click('Delete', 'Deleted');
  await check('deleted games', app.button('Erase them now'));
  await app.click('Close', 'Backup');
  await check('backup', app.button('Back up'));
  await app.click('Close', 'Close');
  await app.chooseFile('board.txt', '2 2\n4 .');
  await check('import', app.button('Play on'));
});
