import { readFileSync } from 'node:fs';
import { LIMITS, readBoard, writeGame } from '@kibitz/engine';
import { engine, expect, test } from '../support/app.ts';
import { circling } from '../support/games.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

function drop(page, name, content, size = 0) {
  return page.evaluate(
    ([name, content, size]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content, new Uint8Array(size)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, content, size],
  );
}

test('a pasted board is shown first, and then played', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('#seed=1');
  await page.evaluate(() => navigator.clipboard.writeText('2\t\t4\r\n8\t1,024\t\r\n'));
  await app.press('ControlOrMeta+v');
  await expect(app.dialog).toContainText('2×3');
  await app.click('Play on');
  await app.expectBoard(readBoard('102/3a0'));
});

test('a typed board is read, and a mistake in it is placed', async ({ app }) => {
  await app.open();
  await app.click('Menu', 'Import');
  await app.dialog.getByRole('textbox').fill('2 4\n8 7');
  await expect(app.dialog.getByRole('alert')).toContainText('row 2, column 2');
  for (const edited of ['', '2 4\n8 . .']) {
    await app.dialog.getByRole('textbox').fill('2 4\n8 .');
    await app.button('Play on').waitFor();
    await app.dialog.getByRole('textbox').fill(edited);
    expect(await app.button('Play on').count()).toBe(0);
  }
  await app.dialog.getByRole('textbox').fill('2 4\n8 .');
  await app.click('Play on');
  await app.expectBoard(readBoard('12/30'));
});

test('a dropped save of the original 2048 keeps its score', async ({ app, page }) => {
  await app.open();
  await drop(page, 'state.json', fixture('original-save.json').toString());
  await app.click('Play on');
  await app.expectBoard(readBoard('0010/2000/4310/8652'));
  await expect(app.stat('Score')).toHaveText('2,316');
  await page.getByText('imported').waitFor();
});

test('a 2048verse replay comes in by the picker, and goes out whole', async ({ app }) => {
  await app.open();
  await app.chooseFile('replay.txt', fixture('verse-old-4x4.txt'));
  await expect(app.dialog).toContainText('11,460 points');
  await app.click('Open', 'Menu', 'Share, export');
  const exported = engine.readGame(await app.downloaded('2048verse'));
  await expect(app.dialog.getByRole('button', { name: 'Copy link' })).toHaveCount(1);
  expect(exported.moveCount).toBe(670);
  expect(exported.board).toEqual(readBoard('2812/3651/45a4/1232'));
});

test('a wide replay goes out as Latin-1, like 2048verse’s own files', async ({ app }) => {
  const replay = writeGame(circling({ size: 8, seed: 1 }, 20), 'verse');
  expect(replay).toMatch(/[À-ÿ]/);
  await app.open();
  await app.chooseFile('wide.vrs', Buffer.from(replay));
  await app.click('Play on', 'Menu', 'Share, export');
  expect(await app.downloaded('2048verse')).toEqual(Buffer.from(replay, 'latin1'));
});

test('a game moves between the apps as a Kibitz file, with its history', async ({ app }) => {
  const game = circling({ rules: '1024', size: 9, seed: 8 }, 200);
  await app.open();
  await app.chooseFile('game.kibitz', Buffer.from(`\ufeff${writeGame(game)}`, 'utf16le'));
  await app.click('Play on', 'Undo');
  await app.press('down', 'left');
  const expected = game.undo().move('down').move('left');
  await app.expectBoard(expected.board);
  await expect(app.stat('Best with help')).toHaveText('0');

  await app.click('Menu', 'Share, export');
  const exported = engine.readGame(await app.downloaded('Kibitz file'));
  expect(exported.settings).toEqual(game.settings);
  expect([...exported.turns()]).toEqual([...expected.turns()]);
  await app.click('2048verse');
  await expect(app.dialog.getByRole('alert')).toContainText('cannot be exported');
});

test('bad files are refused in plain text, and change nothing', async ({ app, page }) => {
  await app.open('#seed=1');
  const alert = app.dialog.getByRole('alert');
  await drop(page, '<img src=x onerror=alert(1)>.txt', '2 <b>4</b>\n2 2');
  await expect(alert).toContainText('<img src=x onerror=alert(1)>.txt cannot be opened');
  await expect(app.dialog.locator('img, b')).toHaveCount(0);

  await drop(page, 'huge.vrs', '4x4-1_', LIMITS.maxInputBytes * 2);
  await expect(alert).toContainText(/huge.vrs cannot be opened.*(limit|MiB|MB)/);
  await drop(page, 'empty.txt', '');
  await expect(alert).toContainText('empty.txt cannot be opened');
  await app.click('Close');
  await app.expectBoard(engine.newGame({ seed: 1 }).board);
});
