// The binaries travel inside the JavaScript, so that no bundler needs configuring.
import { readFileSync, writeFileSync } from 'node:fs';

const lines = ['core', 'batch'].map((name) => {
  const binary = readFileSync(new URL(import.meta.resolve(`@kibitz/core-as/${name}.wasm`)));
  return `export const ${name.toUpperCase()}_BASE64: string = '${binary.toString('base64')}';\n`;
});
writeFileSync(new URL('../src/core/core.generated.ts', import.meta.url), lines.join(''));
