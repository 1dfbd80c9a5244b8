import { median } from 'simple-statistics';
import { App, expect, test } from '../../../../apps/web/test/support/app.ts';
import { seedStorage } from '../../../../apps/web/test/support/storage.ts';
import { createMemoryStore } from '../../../../packages/play/test/memory-store.ts';
import { fillStore, HISTORIES, SETBACKS } from '../support/history.ts';
import { interleave } from '../support/measure.ts';
import { report } from './measure.ts';

const ROUNDS = 9;
/** Each of these needs its storage filled afresh. */
const SETBACK_ROUNDS = 3;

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

async function filledStore(history) {
  const store = createMemoryStore();
  await fillStore(store, history);
  return store;
}

async function appWith(store, browser, site) {
  const tails = store.list().map((name) => [name, { offset: 0, text: store.read(name).text }]);
  const app = new App(await browser.newPage({ serviceWorkers: 'block' }), site);
  await seedStorage(app, { version: 1, stores: { tails, pages: [] } });
  return app;
}

function compare(what, times) {
  const [few, many] = times.map(median);
  const figure = `${many.toFixed(0)} ms against ${few.toFixed(0)} ms, ${(many / few).toFixed(2)}× (at most 3)`;
  report(`2,000 games to 20: ${what}`, figure, many <= 3 * few);
}

test('opening progress, with few games and many', async ({ browser, site }) => {
  const runs = [];
  for (const history of HISTORIES) {
    const app = await appWith(await filledStore(history), browser, site);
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
      const figures = runs.map((run) => run[when].map((times) => times[measure]));
      compare(`${when}, ${measure}`, figures);
    }
  }
  for (const { app } of runs) await app.page.close();
});

test('the one opening that has to make the ledger', async ({ browser, site }) => {
  const stores = await Promise.all(HISTORIES.map(filledStore));
  for (const [name, setBack] of Object.entries(SETBACKS)) {
    const times = await interleave(
      [...stores.entries()],
      SETBACK_ROUNDS,
      async ([index, store]) => {
        await setBack(store);
        const app = await appWith(store, browser, site);
        await app.open();
        const time = await app.page.evaluate(timeOpening);
        expect(await app.count('Games')).toBe(HISTORIES[index].games);
        await app.page.close();
        return time;
      },
    );
    compare(name, times);
  }
});
