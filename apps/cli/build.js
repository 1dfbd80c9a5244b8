// Bundles the command into dist, which then needs nothing but Node.
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const here = fileURLToPath(new URL('.', import.meta.url));
const dist = join(here, 'dist');

/** @type {import('esbuild').Plugin} */
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    // Ink's link to React's developer tools needs a package that is not installed.
    bundler.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
  },
};

/**
 * The licences of the bundled packages, which have to travel with their code.
 * @param {string[]} inputs
 * @returns {Promise<string>}
 */
async function thirdPartyNotices(inputs) {
  const folders = inputs.flatMap(
    (path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map(async (relative) => {
    const folder = join(here, relative);
    const { name, version, license } = JSON.parse(
      await readFile(join(folder, 'package.json'), 'utf8'),
    );
    const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? await readFile(join(folder, file), 'utf8') : '';
    return `${name} ${version} (${license})\n\n${text.trim()}\n`;
  });
  return (await Promise.all(notices)).join(`\n${'-'.repeat(80)}\n\n`);
}

const { outputFiles, metafile } = await build({
  absWorkingDir: here,
  entryPoints: { kibitz: 'src/kibitz.ts', worker: 'src/threads/worker.ts' },
  outdir: dist,
  write: false,
  metafile: true,
  bundle: true,
  // Each command is a dynamic import, so that only the full-screen ones pay for Ink.
  splitting: true,
  format: 'esm',
  platform: 'node',
  mainFields: ['module', 'main'],
  target: 'node20.19',
  minify: true,
  legalComments: 'none',
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [withoutDevtools],
  // React is CommonJS, as are parts of Ink and Commander, and they require Node's own modules.
  banner: {
    js: "import{createRequire as makeRequire}from'node:module';const require=makeRequire(import.meta.url);",
  },
});

/** @type {Map<string, string | Uint8Array>} */
const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
const data = new URL('data/', import.meta.resolve('@kibitz/engine/package.json'));
for (const name of await readdir(data)) files.set(name, await readFile(new URL(name, data)));
files.set('third-party-notices.txt', await thirdPartyNotices(Object.keys(metafile.inputs)));

// Each file is swapped in whole, and old chunks go last, for the sake of a command that is running.
await mkdir(dist, { recursive: true });
for (const [name, contents] of files) {
  const draft = join(dist, `.${name}.${process.pid}`);
  await writeFile(draft, contents, { mode: name === 'kibitz.js' ? 0o755 : 0o644 });
  await rename(draft, join(dist, name));
}
for (const name of await readdir(dist)) {
  if (!files.has(name) && !name.startsWith('.'))
    await rm(join(dist, name), { recursive: true, force: true });
}
