import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '../../../../apps/web/test/support/app.ts';
import { DIST } from '../../../../apps/web/test/support/site.ts';
import { report } from './measure.ts';

test.use({ serviceWorkers: 'allow' });

test('bytes before the first move', async ({ app, page, site }) => {
  await app.open('#seed=3');
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  const files = new Set(site.requests.map((path) => (path === '/' ? '/index.html' : path)));
  await app.press('left');
  await expect(app.stat('Moves')).toHaveText('1');
  const sizes = [...files].map((path) => gzipSync(readFileSync(DIST + path)).length / 1000);
  const total = sizes.reduce((sum, size) => sum + size);
  const figure = `${total.toFixed(1)} KB gzipped, in ${files.size} files (at most 130)`;
  report('transferred before the first move', figure, total <= 130);
});
