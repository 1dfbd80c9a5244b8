import { quantile } from 'simple-statistics';
import { App, ARROW_KEYS, engine, test } from '../../../../apps/web/test/support/app.ts';
import { report } from './measure.ts';

const MOVES = 150;
/** As quick as a practised player. */
const PACE = 120;

/** In the page: the milliseconds from a key to the frame after its move. */
async function timeMove(key) {
  const counter = [...document.querySelectorAll('dt')].find((dt) => dt.textContent === 'Moves');
  const shown = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(resolve));
    });
    watcher.observe(counter.nextElementSibling, { subtree: true, characterData: true });
  });
  const start = performance.now();
  dispatchEvent(new KeyboardEvent('keydown', { key, code: '' }));
  await shown;
  return performance.now() - start;
}

test('a move with warnings on and off', async ({ browser, site }) => {
  const runs = [];
  for (const isWarned of [false, true]) {
    const app = new App(await browser.newPage(), site);
    await app.open('#seed=1&board=8643/3210/1000/0000');
    await app.click('Hint');
    await app.hintMoves.first().waitFor();
    await app.page.getByText('weaker until then').waitFor({ state: 'hidden' });
    if (isWarned) await app.toggle('Live coach');
    runs.push({ app, times: [] });
  }
  // The two take turns, with the same good moves, so that a busy moment falls on both alike.
  for (let move = 0; move < MOVES; move++) {
    const { best } = await engine.analyze(await runs[0].app.board(), { goal: 2048 });
    for (const { app, times } of runs) {
      times.push(await app.page.evaluate(timeMove, ARROW_KEYS[best]));
      await app.page.waitForTimeout(PACE / 2);
    }
  }
  const [off, on] = runs.map(({ times }) => quantile(times, 0.95));
  const figure = `${on.toFixed(1)} ms against ${off.toFixed(1)} ms, ${(on / off).toFixed(2)}×`;
  report('key to frame, 95th percentile', figure, on <= 1.5 * off);
});
