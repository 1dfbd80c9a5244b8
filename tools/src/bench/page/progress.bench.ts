import { median } from 'simple-statistics';
import { App, expect, test } from '../../../../apps/web/test/support/app.ts';
import { seedStorage } from '../../../../apps/web/test/support/storage.ts';
import { createMemoryStore } from '../../../../packages/play/test/memory-store.ts';
import { fillStore, HISTORIES } from '../support/history.ts';
import { report } from './measure.ts';

const ROUNDS = 9;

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

async function threadTime(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
}

test('opening progress, with few games and many', async ({ browser, site }) => {
  const runs = [];
  for (const history of HISTORIES) {
    const store = createMemoryStore();
    await fillStore(store, history);
    const tails = store.list().map((name) => [name, { offset: 0, text: store.read(name).text }]);
    const app = new App(await browser.newPage({ serviceWorkers: 'block' }), site);
    await seedStorage(app, { version: 1, stores: { tails, pages: [] } });
    const session = await app.page.context().newCDPSession(app.page);
    await session.send('Performance.enable');
    runs.push({ app, session, history, first: [], again: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { app, session, history, first, again } of round % 2 ? runs : runs.toReversed()) {
      await app.open();
      for (const times of [first, again]) {
        const before = await threadTime(session);
        const clock = await app.page.evaluate(timeOpening);
        times.push({ clock, CPU: (await threadTime(session)) - before });
        expect(await app.count('Games')).toBe(history.games);
        await app.press('Escape');
        await app.grid.waitFor();
      }
    }
  }
  for (const when of ['first', 'again']) {
    // On a busy machine the main thread's CPU time is the steadier figure.
    for (const measure of ['clock', 'CPU']) {
      const [few, many] = runs.map((run) => median(run[when].map((times) => times[measure])));
      const figure = `${many.toFixed(0)} ms against ${few.toFixed(0)} ms, ${(many / few).toFixed(2)}× (at most 3)`;
      report(`progress, 2,000 games to 20: ${when}, ${measure}`, figure, many <= 3 * few);
    }
  }
  for (const { app } of runs) await app.page.close();
});
