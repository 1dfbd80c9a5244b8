// Bundles each tool and its workers.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const source = join(import.meta.dirname, 'src');
await build({
  entryPoints: readdirSync(source, { recursive: true })
    .filter((file) => /\.(main|worker)\.ts$/.test(file))
    .map((file) => join(source, file)),
  outbase: source,
  outdir: join(import.meta.dirname, 'dist'),
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  // These are source only, so Node cannot load them.
  alias: Object.fromEntries(
    ['@kibitz/play', '@kibitz/engine/internal'].map((name) => [
      name,
      fileURLToPath(import.meta.resolve(name)),
    ]),
  ),
  logLevel: 'warning',
});
