// Runs Playwright with the given arguments, or says why it cannot.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findChromium } from './support/chromium.js';

const ADVICE =
  'no Chromium is on PATH. Install one (on Debian: sudo apt-get install chromium-headless-shell), ' +
  'or set KIBITZ_CHROMIUM to the program of Chromium or Chrome.';

if (findChromium()) {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const command = [playwright, 'test', ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1;
} else if (process.env.KIBITZ_REQUIRE_BROWSER) {
  console.error(`A browser is required here, but ${ADVICE}`);
  process.exitCode = 1;
} else {
  console.warn(`Skipping what needs a browser: ${ADVICE}`);
}
