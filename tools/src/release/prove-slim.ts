import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installedProgram } from './consumer.ts';
import { run } from './shell.ts';

const WEIGHTS = "new URL('@kibitz/engine/data/weights.bin', import.meta.url)";

/** Built by Vite, a page that imports the slim entry ships the data files that it names, and no other. */
export function proveSlim(project: string): void {
  function dataShippedBy(name: string, call: string): string[] {
    const root = join(project, name);
    const script = `import * as slim from '@kibitz/engine/slim'; slim.${call}.then(console.log);`;
    mkdirSync(root);
    writeFileSync(join(root, 'main.js'), script);
    writeFileSync(join(root, 'index.html'), '<script type="module" src="./main.js"></script>');
    run(root, [installedProgram(project, 'vite'), 'build']);
    return readdirSync(join(root, 'dist', 'assets')).filter((file) => file.endsWith('.bin'));
  }
  assert.deepEqual(dataShippedBy('rules', 'createReferee()'), []);
  const shipped = dataShippedBy('ai', `createEngine({ data: { 'weights.bin': ${WEIGHTS} } })`);
  assert.match(shipped.join(), /^weights-[\w-]+\.bin$/);
}
