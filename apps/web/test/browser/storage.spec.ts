import { readFileSync } from 'node:fs';
import { readBoard, writeGame } from '@kibitz/engine';
import { App, engine, expect, test } from '../support/app.ts';
import { after } from '../support/games.ts';
import { dumpStorage, seedStorage } from '../support/storage.ts';

const game = engine.newGame({ seed: 3, size: 6 });
const LINK = '#seed=3&size=6';

function storedBy(release) {
  return JSON.parse(
    readFileSync(new URL(`../fixtures/storage-${release}.json`, import.meta.url), 'utf8'),
  );
}

const firstRelease = () => storedBy('ec929d4');

function moveWhileLeaving(page, keys) {
  return page.evaluate((keys) => {
    addEventListener('beforeunload', () => {
      // From here on IndexedDB never answers, as on a slow disk.
      IDBObjectStore.prototype.get = () => new Promise(() => {});
      for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', { key }));
    });
  }, keys);
}

test('a reload resumes the game, with its undo and redo', async ({ app }) => {
  await app.open(LINK);
  await app.press('left', 'down', 'right', 'up', 'u');
  await app.reload();
  await app.expectBoard(after(game, 'left', 'down', 'right').board);
  await app.press('r');
  await app.expectBoard(after(game, 'left', 'down', 'right', 'up').board);
  await app.press('u', 'u');
  await app.expectBoard(after(game, 'left', 'down').board);
});

test('moves made in the instant before the page closes are kept', async ({ app, page }) => {
  await app.open(LINK);
  await moveWhileLeaving(page, ['ArrowLeft', 'ArrowDown', 'ArrowRight']);
  await app.reload();
  await app.expectBoard(after(game, 'left', 'down', 'right').board);
  await app.press('g');
  await expect(app.pastGames).toHaveText([/3 moves/]);
  await expect(app.notices).toBeEmpty();
});

test('what the first release stored still opens', async ({ app, page }) => {
  await seedStorage(app, firstRelease());
  await app.open();
  await app.expectBoard(readBoard('000001/000002/000051/005916/0016b2/014932'));
  await expect(app.stat('Moves')).toHaveText('1,502');
  await app.click('Menu');
  await expect(page.getByText('AI level strong')).toBeVisible();
  await app.click('Close');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await app.press('g');
  await expect(app.pastGames).toHaveCount(2);
  await expect(app.dialog).toContainText('2048 rules · 4×4 · with help 2,048');
  await expect(app.notices).toBeEmpty();
});

test('what the second release stored still opens, and shuts its tabs out', async ({
  app,
  page,
}) => {
  await seedStorage(app, storedBy('727288f'));
  await app.open();
  await expect(app.stat('Moves')).toHaveText('20');
  await expect(app.stat('Best with help')).toHaveText('136');
  await app.press('g');
  await expect(app.pastGames).toHaveText([
    /20 moves/,
    /63 moves.*daily 2026-12-31/,
    /670 moves.*imported/,
    /30 moves/,
  ]);
  await app.press('Escape', 'y');
  await app.stat('Accuracy').waitFor();
  await page.getByText('of 1 puzzle solved').waitFor();
  await expect(page.getByRole('option', { name: '5×5 · with the AI' })).toHaveCount(1);
  await expect(app.notices).toBeEmpty();
  expect((await dumpStorage(app)).version).toBe(2);
});

test('what the third release stored still opens, with its practice and its reviews', async ({
  app,
  page,
}) => {
  await seedStorage(app, storedBy('520f9db'));
  await app.open();
  await expect(app.stat('Moves')).toHaveText('20');
  await app.press('y');
  await page.getByText('of 2 puzzles solved').waitFor();
  await app.press('Escape', 'g');
  await expect(app.pastGames).toHaveText([
    /20 moves/,
    /670 moves.*imported/,
    /64 moves.*daily 2027-01-02/,
    /30 moves/,
  ]);
  await app.pastGames.last().getByRole('button', { name: 'Review' }).click();
  await expect(app.stat('Accuracy')).toHaveText(/^\d/);
  await expect(app.notices).toBeEmpty();
  const texts = new Map((await dumpStorage(app)).stores.tails);
  expect(texts.get('practice/results.jsonl').text).toContain('"id":"3x3"');
  expect([...texts.keys()].filter((name) => name.startsWith('set-aside'))).toEqual([]);
});

async function openWithSave(app, text) {
  const dump = { ...firstRelease(), localStorage: {} };
  const [[[name]]] = dump.stores.pages;
  dump.stores.pages = [];
  dump.stores.tails.find(([key]) => key === name)[1] = { offset: 0, text };
  await seedStorage(app, dump);
  await app.open();
  await expect(app.stat('Moves')).toHaveText('0');
  await app.press('left', 'down', 'g');
  return name;
}

test('a damaged save is reported and set aside whole', async ({ app }) => {
  await openWithSave(app, '<b>not a game</b>');
  await expect(app.notices).toContainText('could not be read');
  expect(String(await app.downloaded('Download'))).toBe('<b>not a game</b>');
});

test('a newer save is reported and left where it is', async ({ app }) => {
  const text = 'kibitz 99\n{}\n';
  const name = await openWithSave(app, text);
  await expect(app.dialog).toContainText('needs a newer Kibitz');
  await expect(app.pastGames).toHaveCount(2);
  expect((await dumpStorage(app)).stores.tails).toContainEqual([name, { offset: 0, text }]);
});

function resuming(stored) {
  const dump = { ...firstRelease(), localStorage: {} };
  const tails = new Map(dump.stores.tails);
  tails.set('games/odd.kibitz', { offset: 0, text: writeGame(stored) });
  tails.set('current.json', { offset: 0, text: '{"version":1,"id":"odd"}' });
  return { ...dump, stores: { ...dump.stores, tails: [...tails] } };
}

for (const [kind, stored] of [
  ['a blank board', engine.newGame({ board: readBoard('0000/0000/0000/0000') })],
  ['a board that was emptied', engine.newGame({ board: readBoard('10/00') }).place(0, 0)],
]) {
  test(`${kind} as the saved game hides neither the page nor past games`, async ({ app }) => {
    await seedStorage(app, resuming(stored));
    await app.open();
    await app.press('g');
    await app.pastGames.getByRole('button', { name: /1,50\d moves/ }).click();
    await expect(app.stat('Moves')).toHaveText(/1,50\d/);
  });
}

test('a game that cannot be drawn gives way to a new one', async ({ app, page }) => {
  await seedStorage(app, resuming(engine.newGame({ board: readBoard('k0/00') })));
  await page.addInitScript(() => {
    const { floor } = Math;
    // Only the colour of a 2^20 tile asks for this.
    Math.floor = (value) => (value === 8 / 7 ? Number.NaN : floor(value));
  });
  await app.open();
  await expect(app.notices).toContainText('could not be shown');
  await expect(app.cells).toHaveCount(16);
});

test("a newer release's database is left untouched, and play goes on", async ({ app }) => {
  const dump = { ...firstRelease(), localStorage: {}, version: 3 };
  await seedStorage(app, dump);
  await app.open(LINK);
  await expect(app.notices).toContainText('newer Kibitz');
  await app.press('left');
  await app.expectBoard(game.move('left').board);
  expect(await dumpStorage(app)).toEqual(dump);
});

/** Leaves `app` one move into a game, and gives a second tab that is three moves into it. */
async function overtakeInAnotherTab(app, context, site) {
  await app.open(LINK);
  await app.press('left', 'g');
  await expect(app.pastGames).toHaveCount(1);
  await app.click('Close');
  const other = new App(await context.newPage(), site);
  await other.open();
  await other.press('down', 'right', 'g');
  await expect(other.pastGames).toHaveText([/3 moves/]);
  return other;
}

test('two tabs never overwrite each other', async ({ app, context, site }) => {
  const other = await overtakeInAnotherTab(app, context, site);

  await app.press('up');
  await expect(app.notices).toContainText('Both are kept');
  await app.expectBoard(after(game, 'left', 'up').board);
  await app.press('g');
  await expect(app.pastGames).toHaveText([/2 moves/, /3 moves/]);
  await other.reload();
  await expect(other.stat('Moves')).toHaveText('3');
  await app.pastGames.getByRole('button', { name: '3 moves' }).click();
  await app.expectBoard(after(game, 'left', 'down', 'right').board);
});

test('a stale tab that moves as it goes keeps its move, and its own game', async ({
  app,
  page,
  context,
  site,
}) => {
  const other = await overtakeInAnotherTab(app, context, site);

  await moveWhileLeaving(page, ['ArrowUp']);
  await page.goto(`${site.url}icon.svg`);
  await other.press('Escape', 'g');
  await expect(other.pastGames).toHaveCount(2);
  for (const hasText of ['2 moves', '3 moves']) await other.pastGames.filter({ hasText }).waitFor();
  await page.goBack();
  await app.expectBoard(after(game, 'left', 'up').board);
  await expect(app.notices).toContainText('Both are kept');
});

test('denied storage gets a notice, and play goes on', async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'caches']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await app.open(LINK);
  await app.press('left', 'down');
  await expect(app.notices).toContainText(/denies access.*You can play on/);
  await app.expectBoard(after(game, 'left', 'down').board);
});

test('full storage gets a notice, and saving catches up once there is room', async ({
  app,
  page,
}) => {
  await app.open(LINK);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await app.press('left', 'down');
  await expect(app.notices).toContainText('storage is full');
  await page.evaluate(() => void window.makeRoom());
  await expect(app.notices).toBeEmpty();
  await app.reload();
  await app.expectBoard(after(game, 'left', 'down').board);
});

test('a connection that the browser has closed is made again', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      window.dropConnection = () => this.close();
      return transaction.apply(this, given);
    };
  });
  await app.open(LINK);
  await app.press('left', 'g');
  await expect(app.pastGames).toHaveText([/1 move/]);
  await app.press('Escape');
  await page.evaluate(() => window.dropConnection());
  await app.press('down', 'g');
  await expect(app.pastGames).toHaveText([/2 moves/]);
  await expect(app.dialog.locator('.problem')).toHaveCount(0);
});

test('storage that never answers does not keep the page from opening', async ({ app, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () =>
      Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
    const wait = setTimeout;
    window.setTimeout = (task, delay) => wait(task, delay === 5000 ? 0 : delay);
  });
  await app.open();
  await expect(app.notices).toContainText('does not answer');
});

test('nonsense in every stored place keeps no game from the player', async ({ app, page }) => {
  const dump = firstRelease();
  dump.localStorage = {
    'kibitz.outbox.v1': '[null]',
    'kibitz.outbox.v1.a': '{',
    'kibitz.theme.v1': '?',
  };
  for (const [at, tail] of dump.stores.tails.entries()) {
    if (!tail[0].startsWith('games/')) tail[1] = [null, 7, { text: '{}' }][at % 3];
  }
  await seedStorage(app, dump);
  await app.open();
  await page.evaluate(() => {
    for (const key of Object.keys(sessionStorage))
      sessionStorage[key] = '{"gameId":{},"heading":7}';
    history.pushState({ ...history.state, layers: [null] }, '');
  });
  await app.reload();
  await app.press('g');
  await expect(app.pastGames).toHaveCount(2);
  await expect(app.stat('Moves')).toHaveText(/1,50\d/);
});

test('the first move asks the browser to keep the games', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await app.open(LINK);
  await app.press('left', 'down');
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
