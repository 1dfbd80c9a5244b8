import { DIRECTIONS } from '@kibitz/engine';
import { engine, expect, test } from '../support/app.ts';
import { after } from '../support/games.ts';

const game = engine.newGame({ seed: 5, size: 6 });
const LINK = '#seed=5&size=6';
const STROKES = { up: [0, -90], right: [90, 0], down: [0, 90], left: [-90, 0] };

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses keys within one frame, and returns the animations that are then under way. */
function burst(page, keys) {
  return page.evaluate(async (events) => {
    for (const event of events) dispatchEvent(new KeyboardEvent('keydown', event));
    await Promise.resolve();
    return document.getAnimations().map(({ animationName }) => animationName);
  }, keys);
}

test('arrows and WASD move, in either case', async ({ app }) => {
  await app.open(LINK);
  await app.press('up', 'right', 'down', 'left', 'w', 'd', 'Shift+S', 'a');
  await app.expectBoard(after(game, ...DIRECTIONS, ...DIRECTIONS).board);
});

test('Shift and an arrow go from cell to cell, even on a fresh page', async ({ app }) => {
  await app.open(LINK);
  await app.press('Shift+ArrowRight', 'Shift+ArrowRight');
  await expect(app.cells.nth(1)).toBeFocused();
  await app.expectBoard(game.board);
});

test('WASD goes by key position, as on AZERTY', async ({ app }) => {
  await app.open(LINK);
  await burst(app.page, [
    { key: 'z', code: 'KeyW' },
    { key: 'q', code: 'KeyA' },
    { key: 'w', code: 'KeyZ' },
    { key: 'd', code: 'KeyD' },
    { key: 'a', code: 'KeyQ' },
  ]);
  await app.expectBoard(after(game, 'up', 'left', 'right').board);
});

test('a mouse drag is one move, and a click is none', async ({ app, page }) => {
  await app.open(LINK);
  const { x, y } = await middleOf(app.grid);
  await page.mouse.click(x, y);
  for (const [dx, dy] of Object.values(STROKES)) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + dx, y + dy, { steps: 4 });
    await page.mouse.up();
  }
  await app.expectBoard(after(game, ...DIRECTIONS).board);
});

test('a swipe moves, and never scrolls or reloads the page @phone', async ({ app, page }) => {
  await app.open(LINK);
  // A page that could scroll, to show that it is the board that prevents it.
  await page.addStyleTag({ content: '#root { height: 300vh }' });
  const touch = await page.context().newCDPSession(page);
  // It counts anywhere that is no control.
  const starts = [app.grid, app.stat('Best'), page.getByRole('heading'), page.locator('.contents')];
  for (const [dx, dy] of Object.values(STROKES)) {
    const { x, y } = await middleOf(starts.shift());
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    for (const part of [0.2, 0.6, 1]) {
      const touchPoints = [{ x: x + dx * part, y: y + dy * part }];
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }
  await app.expectBoard(after(game, ...DIRECTIONS).board);
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
});

test('a key that closes a sheet does nothing more, held or pressed again', async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(Date.now());
  await app.open(LINK);
  await app.press('n');
  await app.button('Start game').waitFor();
  await app.press('Space', 'Space');
  await burst(page, [{ key: 'x' }, { key: ' ', repeat: true }]);
  await expect(app.dialog).toBeHidden();
  await expect(app.stat('Best')).toBeVisible();
});

test('Enter and Space do as the help says, whatever was last clicked', async ({ app, page }) => {
  await app.open('#board=aa00/0000/0000/0000');
  await app.press('left');
  await app.button('Keep going').waitFor();
  await app.press('Enter');
  await expect(app.stat('Goal')).toHaveText('4096');

  await app.click('New game');
  await page.getByRole('radio', { name: '6', exact: true }).check();
  await app.click('Rows: less');
  await app.press('Enter');
  await expect(app.cells).toHaveCount(30);

  await app.click('Hint');
  await app.press('Space');
  await expect(app.button('Stop')).toBeVisible();
  await expect(page.getByText('Speed 5 moves/s')).toBeVisible();
});

test('the card that ends a game takes Enter from a button tabbed to before', async ({ app }) => {
  await app.open('#board=aa00/0000/0000/0000');
  await app.press('Tab');
  await expect(app.button('New game')).toBeFocused();
  await app.press('left');
  await app.button('Keep going').waitFor();
  await app.press('Enter');
  await expect(app.stat('Goal')).toHaveText('4096');
});

test('nothing is animated under reduced motion, unless the player chooses a pace', async ({
  app,
  page,
}) => {
  await app.open('#board=0110/0002/0000/0000');
  expect(await burst(app.page, [{ key: 'ArrowLeft' }])).toEqual([]);
  await expect(app.stat('Moves')).toHaveText('1');
  for (const [pace, duration] of [
    ['slow', '0.25s'],
    ['quick', '0.05s'],
  ]) {
    await app.click('Menu');
    await page.getByRole('radio', { name: pace }).check();
    await app.click('Close');
    await app.reload();
    await app.press('u');
    await expect(page.locator('[data-effect=slide]').first()).toHaveCSS(
      'animation-duration',
      duration,
    );
    await app.press('r');
  }
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('tiles slide, merge and appear, until animation is switched off', async ({ app, page }) => {
    await app.open('#board=0110/0002/0000/0000');
    const running = await burst(app.page, [{ key: 'ArrowLeft' }]);
    expect(running.filter((name) => name === 'slide')).toHaveLength(3);
    expect(running).toEqual(expect.arrayContaining(['pop', 'appear']));
    await app.click('Menu');
    await page.getByRole('radio', { name: 'off' }).check();
    await app.click('Close');
    expect(await burst(page, [{ key: 'ArrowRight' }])).toEqual([]);
    await expect(app.stat('Moves')).toHaveText('2');
  });

  test('20 moves made during an animation all count, in order', async ({ app }) => {
    await app.open(LINK);
    const directions = Array.from({ length: 21 }, (_, turn) => DIRECTIONS[turn % 4]);
    const [first, ...rest] = directions.map((way) => ({
      key: `Arrow${way[0].toUpperCase()}${way.slice(1)}`,
    }));
    // Frozen, so that the first move's animation is surely still under way.
    await app.page.addStyleTag({ content: '.tile { animation-play-state: paused !important }' });
    expect(await burst(app.page, [first])).toContain('appear');
    await burst(app.page, rest);
    await app.expectBoard(after(game, ...directions).board);
    await expect(app.stat('Moves')).toHaveText('21');
  });
});
