import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '../../../../apps/web/test/support/app.ts';
import { DIST } from '../../../../apps/web/test/support/site.ts';
import { report } from './measure.ts';

// The service worker stays blocked: no move waits for it, but a timer starts it on a slow machine.
for (const [visit, link] of [
  ['', ''],
  [', by a link', '#seed=3'],
]) {
  test(`bytes before the first move${visit}`, async ({ app, page, site }) => {
    await app.open(link);
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    const files = new Set(site.requests.map((path) => (path === '/' ? '/index.html' : path)));
    await app.press('left', 'right');
    await expect(app.stat('Moves')).not.toHaveText('0');
    const sizes = [...files].map((path) => gzipSync(readFileSync(DIST + path)).length / 1000);
    const total = sizes.reduce((sum, size) => sum + size);
    const figure = `${total.toFixed(1)} KB gzipped, in ${files.size} files (at most 135)`;
    report(`before the first move${visit}`, figure, total <= 135);
  });
}
