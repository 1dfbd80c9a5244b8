import { median, quantile } from 'simple-statistics';
import { expect, test } from '../../../../apps/web/test/support/app.ts';
import { seedStorage } from '../../../../apps/web/test/support/storage.ts';
import { createMemoryStore } from '../../../../packages/play/test/memory-store.ts';
import { fillStore } from '../support/history.ts';
import { report } from './measure.ts';

const MOVES = 60;

/** In the page: the milliseconds from each key to the frame that has its move. */
async function timeMoves(count) {
  const times = [];
  for (let turn = 0; turn < count; turn++) {
    const key = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'][turn % 4];
    // An uneven pace, so that the keys fall anywhere between two frames.
    await new Promise((resolve) => setTimeout(resolve, 50 + (turn % 17)));
    const start = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { key, code: '' }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
  }
  return times;
}

test('play, while games are reviewed in the background', async ({ app, page }) => {
  const store = createMemoryStore();
  await fillStore(store, { games: 200, puzzles: 0 });
  const tails = store
    .list()
    .filter((name) => /^(games|index)\//.test(name))
    .map((name) => [name, { offset: 0, text: store.read(name).text }]);
  await seedStorage(app, { version: 1, stores: { tails, pages: [] } });
  await app.open();

  const awaiting = async () =>
    Number.parseInt(await page.getByText('await review').textContent(), 10);
  async function play() {
    await app.press('Escape');
    await app.grid.waitFor();
    const times = await page.evaluate(timeMoves, MOVES);
    await app.press('y');
    return times;
  }

  // Until its data is downloaded, no game is reviewed.
  await app.press('y');
  await app.button('Download').waitFor();
  const alone = await play();
  expect(await awaiting()).toBe(200);
  await app.click('Download');
  await app.stat('Accuracy').waitFor({ timeout: 120_000 });
  const left = await awaiting();
  const beside = await play();
  expect(await awaiting()).toBeLessThan(left);

  const measures = { median, '95th percentile': (times) => quantile(times, 0.95) };
  for (const [name, of] of Object.entries(measures)) {
    const figure = `${of(beside).toFixed(0)} ms against ${of(alone).toFixed(0)} ms, ${(of(beside) / of(alone)).toFixed(2)}×`;
    report(`a move beside a review: ${name}`, figure);
  }
});
