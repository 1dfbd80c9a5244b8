import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createEngine } from '@kibitz/engine';
import { transformSync } from 'esbuild';
import { afterAll, expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const list = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const PAGES = [
  ...['.', ...list('apps'), ...list('packages')].map((folder) => `${folder}/README.md`),
  ...list('docs').filter((path) => path.endsWith('.md')),
].filter((path) => existsSync(join(ROOT, path)));

const folder = mkdtempSync(join(tmpdir(), 'kibitz-examples-'));
symlinkSync(join(ROOT, 'tools/node_modules'), join(folder, 'node_modules'), 'junction');
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
afterAll(() => rmSync(folder, { recursive: true }));

function blocksOf(page, languages) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(new RegExp(`^\`\`\`(?:${languages})\\n(.*?)^\`\`\``, 'gms'))].map(
    (match) => ({
      place: `${page}:${text.slice(0, match.index).split('\n').length}`,
      code: match[1],
    }),
  );
}

/** Makes `expression; // → value` an assertion, and gives Node the browser's Worker. */
function toProgram(code) {
  const checked = code.replace(/^\s*(.+); \/\/ → (.+)$/gm, 'shownResults.deepEqual($1, $2);');
  const usesWebWorker = code.includes('new Worker') && !code.includes('node:worker_threads');
  const imports = [
    "import shownResults from 'node:assert/strict';",
    usesWebWorker ? "import Worker from 'web-worker';" : '',
  ];
  return transformSync([...imports, checked].join('\n'), { loader: 'ts' }).code;
}

async function run(code) {
  writeFileSync(join(folder, 'example.js'), toProgram(code));
  await promisify(execFile)(process.execPath, ['example.js'], { cwd: folder, timeout: 100_000 });
}

/** A block that opens with a file's name in a comment is a module for the other blocks. */
const fileNameOf = ({ code }) => /^\/\/ ([\w-]+\.js)\n/.exec(code)?.[1];
const blocks = PAGES.flatMap((page) => blocksOf(page, 'js|ts|javascript|typescript'));
for (const block of blocks.filter(fileNameOf)) {
  writeFileSync(join(folder, fileNameOf(block)), toProgram(block.code));
}

test.each(blocks.filter((block) => !fileNameOf(block)))('the example at $place runs', ({ code }) =>
  expect(run(code)).resolves.toBeUndefined(),
);

test('an example that shows a wrong result fails', async () => {
  await expect(run('1 + 1; // → 3')).rejects.toThrow('AssertionError');
});

test("the README's bot fits in 20 lines", () => {
  const [bot] = blocksOf('packages/engine/README.md', 'js');
  expect(bot.code.split('\n').length).toBeLessThanOrEqual(20);
});

test('the save shown in the docs opens', async () => {
  const save = blocksOf('docs/formats.md', 'text').find(({ code }) => code.startsWith('kibitz'));
  expect((await createEngine()).readGame(save.code)).toMatchObject({ moveCount: 6, canRedo: true });
});
