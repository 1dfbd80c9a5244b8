import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ENGINE = join(ROOT, '../../packages/engine');
const GZIP = Buffer.from([0x1f, 0x8b, 0x08]);
const GZIP_TIME = 4;

/** Builds the page again in `folder`, with every script and data file changed. Gives the site's folder. */
export async function buildNextRelease(folder) {
  const [engine, data, outDir] = ['engine', 'engine/data', 'site'].map((name) =>
    join(folder, name),
  );
  for (const part of ['package.json', 'dist', 'data']) {
    cpSync(join(ENGINE, part), join(engine, part), { recursive: true });
  }
  for (const name of readdirSync(data)) {
    // The time in a gzip header is all that can change and leave a file as good as it was.
    const bytes = readFileSync(join(data, name));
    bytes[bytes.indexOf(GZIP) + GZIP_TIME] ^= 1;
    writeFileSync(join(data, name), bytes);
  }
  const otherCode = () => ({
    name: 'other-code',
    transform: (code, id) =>
      /web\/src\/.*\.tsx?$/.test(id) ? `${code}\nglobalThis.isNextRelease = true;` : undefined,
  });
  await build({
    root: ROOT,
    logLevel: 'error',
    cacheDir: join(folder, 'cache'),
    resolve: {
      alias: {
        '@kibitz/engine/light-referee': join(engine, 'dist/light-referee.js'),
        '@kibitz/engine': engine,
      },
    },
    plugins: [otherCode()],
    worker: { plugins: () => [otherCode()] },
    build: { outDir, reportCompressedSize: false },
  });
  return outDir;
}
