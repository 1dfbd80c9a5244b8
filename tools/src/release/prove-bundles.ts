import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { installedProgram } from './consumer.ts';
import { DATA_FILES } from './pack.ts';
import { ADVICE, readAdvice } from './prove-engine.ts';
import { run } from './shell.ts';

/** What tools/consumers/bundled.js reports. Told nothing of its data, the engine must start, and name it. */
const EXPECTED = { hosted: ADVICE, unhosted: ['weights.bin'] };
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript' };

/** Bundles the engine with esbuild, hosts its data as the docs say, and runs each format. */
export async function proveBundles(project: string): Promise<void> {
  const site = join(project, 'bundles');
  const bundle = (name: string, ...flags: string[]): string => {
    const esbuild = installedProgram(project, 'esbuild');
    run(project, [esbuild, 'bundled.js', '--bundle', `--outfile=${join(site, name)}`, ...flags]);
    return name;
  };
  const data = join(site, 'kibitz-data');
  cpSync(join(project, 'node_modules/@kibitz/engine/data'), data, { recursive: true });

  for (const [format, name] of Object.entries({
    esm: 'esm.mjs',
    cjs: 'cjs.cjs',
    iife: 'iife.cjs',
  })) {
    const output = run(site, ['node', bundle(name, `--format=${format}`, '--platform=node')]);
    assert.deepEqual(JSON.parse(output), EXPECTED, `${format} in Node: ${output}`);
  }
  await serving(site, async (address) => {
    for (const [format, type] of Object.entries({ esm: 'module', iife: 'text/javascript' })) {
      const script = bundle(`${format}.js`, `--format=${format}`);
      const page = `<output></output><script type="${type}" src="${script}"></script>`;
      writeFileSync(join(site, `${format}.html`), page);
      assert.deepEqual(await readAdvice(`${address}/${format}.html`), EXPECTED);
    }
  });
}

/** Every data file can be imported by its name, whole. */
export function proveDataExports(project: string): void {
  for (const name of DATA_FILES) {
    const specifier = `@kibitz/engine/data/${name}`;
    const installed = run(project, ['node', '--print', `require.resolve('${specifier}')`]).trim();
    const original = new URL(import.meta.resolve(specifier));
    assert(readFileSync(installed).equals(readFileSync(original)), `${name} is not as committed`);
  }
}

async function serving(folder: string, use: (address: string) => Promise<void>): Promise<void> {
  const server = createServer(({ url = '' }, response) => {
    const headers = { 'content-type': TYPES[extname(url)] ?? 'application/octet-stream' };
    readFile(join(folder, join('/', url))).then(
      (bytes) => response.writeHead(200, headers).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`).finally(() => {
    server.close().closeAllConnections();
  });
}
