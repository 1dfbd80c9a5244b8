import { engine, expect, test } from '../support/app.ts';
import { BROWSERS } from './drivers.ts';

const played = engine.newGame({ seed: 3 }).move('left').move('down');

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`${name}: play, a hint, a reload, a download, a review, offline`, async ({ site }) => {
    test.slow();
    const browser = await start();
    const poll = (script) => expect.poll(() => browser.evaluate(script), { timeout: 60_000 });
    const cells = () =>
      poll(() =>
        [...document.querySelectorAll('[role=gridcell]')].map((cell) => +cell.textContent),
      );
    const text = () => poll(() => document.body.textContent);
    const weightsRequests = () => site.requests.filter((path) => /weights.*\.bin$/.test(path));

    async function click(label) {
      const xpath = `//button[normalize-space()="${label}" or @aria-label="${label}"]`;
      await expect(() => browser.click(xpath)).toPass({ timeout: 30_000 });
    }

    async function hintFromLearnedData() {
      await browser.press('h');
      await poll(() => document.querySelectorAll('.move-list li').length).toBeGreaterThan(0);
      await poll(() => document.querySelector('.data-status')?.textContent ?? '').toBe('');
    }

    async function review() {
      await browser.press('v');
      await text().toMatch(/Accuracy\d/);
      await click('Back to the game');
      await text().toContain('Autoplay');
    }

    try {
      await browser.open(`${site.url}#seed=3`);
      await cells().toHaveLength(16);
      await browser.press('a');
      await browser.press('s');
      await cells().toEqual(played.board.flat());

      await hintFromLearnedData();
      expect(weightsRequests()).toHaveLength(1);

      await click('Menu');
      await click('Share, export');
      await text().toContain('This deal');
      await browser.reload();
      await text().toContain('This deal');
      await browser.evaluate(() => {
        // What the browser then does with the file is its own affair, and may be a question.
        HTMLAnchorElement.prototype.click = async function () {
          window.downloaded = await (await fetch(this.href)).text();
        };
      });
      await click('Kibitz file');
      await poll(() => window.downloaded ?? '').toContain('kibitz 1');
      const file = await browser.evaluate(() => window.downloaded);
      expect(engine.readGame(file).board).toEqual(played.board);

      await browser.evaluate(() => history.back());
      await text().not.toContain('This deal');
      await cells().toEqual(played.board.flat());
      await review();

      await poll(() => Boolean(navigator.serviceWorker.controller)).toBe(true);
      site.stop();
      await browser.reload();
      await cells().toEqual(played.board.flat());
      await browser.press('d');
      await cells().toEqual(played.move('right').board.flat());
      await hintFromLearnedData();
      await review();
    } finally {
      await browser.close();
    }
  });
}
