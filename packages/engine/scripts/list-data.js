// Bundlers carry a file along only where its `new URL(…, import.meta.url)` is written out in full.
import { readdirSync, writeFileSync } from 'node:fs';

const lines = readdirSync(new URL('../data', import.meta.url))
  .filter((name) => name.endsWith('.bin'))
  .map((name) => `  '${name}': () => new URL('../data/${name}', import.meta.url),\n`);
writeFileSync(
  new URL('../src/packaged.generated.ts', import.meta.url),
  `export const PACKAGED: Record<string, () => URL> = {\n${lines.join('')}};\n`,
);
