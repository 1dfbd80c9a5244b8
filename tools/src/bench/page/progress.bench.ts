import { median } from 'simple-statistics';
import { expect, test } from '../../../../apps/web/test/support/app.ts';
import { seedStorage } from '../../../../apps/web/test/support/storage.ts';
import { createMemoryStore } from '../../../../packages/play/test/memory-store.ts';
import { fillStore } from '../support/history.ts';
import { report } from './measure.ts';

const GAMES = 2000;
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

test('opening progress', async ({ app }) => {
  const store = createMemoryStore();
  await fillStore(store, GAMES);
  const tails = store.list().map((name) => [name, { offset: 0, text: store.read(name).text }]);
  const scores = ['best-scores.json', { offset: 0, text: '{"version":2,"scores":[]}' }];
  const current = ['current.json', { offset: 0, text: '{"version":1,"id":"game0"}' }];
  await seedStorage(app, { version: 1, stores: { tails: [...tails, scores, current], pages: [] } });
  const times = [];
  for (let round = 0; round <= ROUNDS; round++) {
    await app.open();
    times.push(await app.page.evaluate(timeOpening));
    expect(await app.count('Games')).toBe(GAMES / 2);
    await app.press('Escape');
    await app.grid.waitFor();
  }
  const usual = median(times.slice(1));
  report('progress, upgrading 2,000 games', `${times[0].toFixed(0)} ms`);
  report('progress, with 2,000 games', `${usual.toFixed(0)} ms (at most 1,000)`, usual < 1000);
});
