import { defineConfig } from '@playwright/test';
import { findChromium } from './test/support/chromium.js';

const desktop = { viewport: { width: 1280, height: 800 } };
const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

export default defineConfig({
  testDir: 'test/browser',
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: {
    launchOptions: { executablePath: findChromium() },
    // Both cost time in every test, so the tests that are about them turn them on.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
  },
  projects: [
    { name: 'desktop', grepInvert: /@phone/, use: desktop },
    { name: 'phone', grep: /@phone|@both/, use: phone },
    { name: 'other-browsers', testDir: 'test/other-browsers', workers: 1 },
    {
      name: 'bench',
      testDir: '../../tools/src/bench/page',
      testMatch: '*.bench.ts',
      timeout: 600_000,
      workers: 1,
      use: { ...desktop, contextOptions: {} },
    },
  ],
});
