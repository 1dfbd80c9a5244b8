// The binary travels inside the JavaScript, so that no bundler needs configuring.
import { readFileSync, writeFileSync } from 'node:fs';

const binary = readFileSync(new URL(import.meta.resolve('@kibitz/core-as/core.wasm')));
writeFileSync(
  new URL('../src/core/core.generated.ts', import.meta.url),
  `export const CORE_BASE64: string = '${binary.toString('base64')}';\n`,
);
