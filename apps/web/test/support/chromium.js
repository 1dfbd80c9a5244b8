import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell opens no browser window for a test, which halves the test's cost.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

export function findChromium() {
  if (process.env.KIBITZ_CHROMIUM) return process.env.KIBITZ_CHROMIUM;
  return findOnPath(NAMES);
}

/** @param {readonly string[]} names */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
