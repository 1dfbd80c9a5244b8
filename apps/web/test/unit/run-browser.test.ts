import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

function runWithoutBrowser(env) {
  const script = fileURLToPath(new URL('../run-browser.js', import.meta.url));
  return spawnSync(process.execPath, [script], { env: { PATH: '', ...env }, encoding: 'utf8' });
}

test('without a browser its tests are skipped, with a notice on how to get one', () => {
  expect(runWithoutBrowser({})).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('install chromium'),
  });
});

test('where a browser is required they are never skipped', () => {
  expect(runWithoutBrowser({ KIBITZ_REQUIRE_BROWSER: '1' }).status).toBe(1);
});
