// Names the data and the code that verdicts depend on, so that a stale review can be told.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const FOLDERS = ['data', 'src/core', 'src/search', 'src/evaluators', 'src/coach'];

const hash = createHash('sha256');
for (const folder of FOLDERS) {
  const url = new URL(`../${folder}/`, import.meta.url);
  const files = readdirSync(url, { recursive: true }).map((file) => file.replaceAll('\\', '/'));
  for (const file of files.filter((name) => /\.(bin|ts)$/.test(name)).sort()) {
    hash.update(readFileSync(new URL(file, url)));
  }
}
writeFileSync(
  new URL('../src/edition.generated.ts', import.meta.url),
  `/** Changes whenever the packaged data or the code behind verdicts does. */
export const EDITION: string = '${hash.digest('hex').slice(0, 16)}';\n`,
);
