import { median } from 'simple-statistics';
import { App, expect, test } from '../../../../apps/web/test/support/app.ts';
import { seedStorage } from '../../../../apps/web/test/support/storage.ts';
import { createMemoryStore } from '../../../../packages/play/test/memory-store.ts';
import { fillStore, HISTORIES } from '../support/history.ts';
import { report } from './measure.ts';

const ROUNDS = 15;

/** In the page: the milliseconds from the key to the frame that has the charts. */
async function timeOpening() {
  const start = performance.now();
  dispatchEvent(new KeyboardEvent('keydown', { key: 'y', code: '' }));
  await new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('.trend')) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(resolve));
    });
    watcher.observe(document.body, { subtree: true, childList: true });
  });
  return performance.now() - start;
}

test('opening progress, with few games and many', async ({ browser, site }) => {
  const runs = [];
  for (const history of HISTORIES) {
    const store = createMemoryStore();
    await fillStore(store, history);
    const tails = store.list().map((name) => [name, { offset: 0, text: store.read(name).text }]);
    const app = new App(await browser.newPage({ serviceWorkers: 'block' }), site);
    await seedStorage(app, { version: 1, stores: { tails, pages: [] } });
    runs.push({ app, history, first: [], again: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { app, history, first, again } of round % 2 ? runs : runs.toReversed()) {
      await app.open();
      for (const times of [first, again]) {
        times.push(await app.page.evaluate(timeOpening));
        expect(await app.count('Games')).toBe(history.games);
        await app.press('Escape');
        await app.grid.waitFor();
      }
    }
  }
  for (const when of ['first', 'again']) {
    const [few, many] = runs.map((run) => median(run[when]));
    const figure = `${many.toFixed(0)} ms against ${few.toFixed(0)} ms, ${(many / few).toFixed(2)}× (at most 3)`;
    report(`progress ${when}, 2,000 games against 20`, figure, many <= 3 * few);
  }
  for (const { app } of runs) await app.page.close();
});
