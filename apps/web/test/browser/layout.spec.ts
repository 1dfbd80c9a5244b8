import { expect, test } from '../support/app.ts';

const SCREENS = [
  [360, 640],
  [375, 553],
  [568, 320],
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
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, bottom - 2);
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    if (!inside || !element.contains(onTop)) faults.push(`hidden: ${element.textContent}`);
  }
  const sides = [...document.querySelectorAll('[role=gridcell]')].flatMap((cell) => [
    cell.offsetWidth,
    cell.offsetHeight,
  ]);
  if (new Set(sides).size !== 1 || sides[0] < 18) faults.push(`cells of ${[...new Set(sides)]}`);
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

/** The names of the controls that a finger could not reach without scrolling. */
function outOfReach(controls) {
  return controls
    .filter((control) => {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      const corners = [
        [left + 6, top + 6],
        [right - 6, bottom - 6],
      ];
      return !corners.every((corner) => control.contains(document.elementFromPoint(...corner)));
    })
    .map((control) => control.title || control.textContent);
}

for (const [width, height] of [
  [375, 553],
  [568, 320],
  [667, 375],
]) {
  test(`at ${width}×${height} a notice covers nothing, and all is in reach`, async ({
    app,
    page,
  }) => {
    const expectInReach = (controls) =>
      expect.poll(() => controls.evaluateAll(outOfReach)).toEqual([]);
    await page.setViewportSize({ width, height });
    await app.open('#board=aa00/0000/0000/0000');
    expect((await app.grid.boundingBox()).width).toBeGreaterThan(0.72 * Math.min(width, height));
    await app.press('left');
    await app.open('#board=oops!');
    await app.button('Dismiss').waitFor();
    await expectInReach(page.getByRole('button'));
    await app.press('n');
    await app.button('Start game').waitFor();
    await expectInReach(app.dialog.getByRole('button', { name: /Start game|Close/ }));
    await app.press('Enter');
    await expect(app.notices).toBeEmpty();
  });
}

test('on a short screen, what became of a backup is in sight', async ({ app, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await app.open();
  await app.chooseFile('notes.txt', 'no backup', ['Menu', 'Backup', 'Open a backup']);
  await expect(app.dialog.getByRole('alert')).toBeInViewport({ ratio: 1 });
});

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
  const bar = () =>
    [...document.querySelectorAll('meta[name=theme-color]')].find(
      ({ media }) => matchMedia(media).matches,
    ).content;
  expect(await page.evaluate(bar)).toBe('#f5f0e4');
});
