import { expect, test } from '../support/app.ts';

const SCREENS = [
  [360, 640],
  [412, 915],
  [667, 375],
  [820, 1180],
  [1024, 900],
  [1920, 1080],
];

/** Every tile from 2 to 2^35, over and over, with the first cell empty. */
function ladder(rows, cols) {
  const digit = (index) => (index % 36).toString(36);
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => digit(y * cols + x)).join(''),
  ).join('/');
}

function faultsOfLayout() {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push('page scrolls');
  for (const element of document.querySelectorAll('[role=grid], button')) {
    // Shortcuts to the menu's items are left out where there is no room.
    if (element.closest('nav') && !element.checkVisibility()) continue;
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, bottom - 2);
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    if (!inside || !element.contains(onTop)) faults.push(`hidden: ${element.textContent}`);
  }
  const sides = [...document.querySelectorAll('[role=gridcell]')].flatMap((cell) => [
    cell.offsetWidth,
    cell.offsetHeight,
  ]);
  if (new Set(sides).size !== 1 || sides[0] < 20) faults.push(`cells of ${[...new Set(sides)]}`);
  for (const face of document.querySelectorAll('.face')) {
    const text = new Range();
    text.selectNodeContents(face);
    if (text.getBoundingClientRect().width > sides[0] * 0.95) faults.push(face.textContent);
  }
  return faults;
}

for (const [rows, cols] of [
  [6, 6],
  [12, 12],
  [12, 2],
]) {
  test(`${rows}×${cols} fits every screen, and no tile's text clips`, async ({ app, page }) => {
    await app.open(`#board=${ladder(rows, cols)}`);
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => page.evaluate(faultsOfLayout), { message: `${width}×${height}` })
        .toEqual([]);
    }
  });
}

test('every tile has its own colour, far from those next in value', async ({ app, page }) => {
  await app.open(`#board=${ladder(6, 6)}`);
  const looks = await page.locator('.face').evaluateAll((faces) => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    const rgb = (colour) => {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
      return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
    };
    return faces
      .map((face) => getComputedStyle(face))
      .map(({ backgroundColor, color }) => [...rgb(backgroundColor), ...rgb(color)]);
  });
  expect(new Set(looks.map(String)).size).toBe(35);
  for (let rank = 1; rank < looks.length; rank++) {
    const distance = Math.hypot(...looks[rank].map((part, index) => part - looks[rank - 1][index]));
    expect(distance, `2^${rank} against 2^${rank + 1}`).toBeGreaterThan(45);
  }
});

test('the theme follows the system until one is chosen', async ({ app, page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await app.open();
  const light = await paper();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await paper()).not.toBe(light);
  await app.click('Menu');
  await page.getByRole('radio', { name: 'light' }).check();
  await app.reload();
  expect(await paper()).toBe(light);
});
