import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';

const TSC = fileURLToPath(new URL('../../../node_modules/typescript/bin/tsc', import.meta.url));
const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const DECLARED_NAME = /^(?:export )?(?:declare )?(?:class|const|function|interface|type) (\w+)/;

const folder = mkdtempSync(join(tmpdir(), 'kibitz-api-'));
const listing = new Map();

function readDeclarations(module) {
  const text = readFileSync(join(folder, module.replace(/\.[jt]s$/, '.d.ts')), 'utf8');
  // The compiler indents everything but the start and the end of a declaration.
  return text.replace(/^\s*\/\*\*.*?\*\/\n/gms, '').split(/\n(?=\w)/);
}

beforeAll(() => {
  const flags = ['--noEmit', 'false', '--emitDeclarationOnly', '--outDir', folder];
  execFileSync(process.execPath, [TSC, '--project', PACKAGE, ...flags]);
  for (const statement of readDeclarations('slim.ts')) {
    const match = /^export (?:type )?\{(.*)\} from ['"](.*)['"]/s.exec(statement);
    if (!match) throw new Error(`slim.ts may only list names, but has: ${statement}`);
    const declarations = readDeclarations(match[2]);
    for (const name of match[1].replaceAll('type ', '').match(/\w+/g)) {
      const declaration = declarations.find((text) => DECLARED_NAME.exec(text)?.[1] === name);
      listing.set(name, declaration.replace('export ', '').replace('declare ', '').trim());
    }
  }
});

afterAll(() => rmSync(folder, { recursive: true }));

test('the public API is as listed; after a deliberate change, run `npm run api:update`', async () => {
  const sorted = [...listing.keys()].sort().map((name) => listing.get(name));
  await expect(`${sorted.join('\n\n')}\n`).toMatchFileSnapshot('../api.txt');
});

test('every type that the API mentions is public, so the listing is complete', () => {
  const builtIn =
    /^(?:ArrayBuffer|ArrayLike|Error|ErrorOptions|Float64Array|IterableIterator|Omit|Partial|Pick|Promise|Readonly|Record|Uint8Array|Uint32Array|URL)$/;
  const mentioned = [...listing.values()].join('\n').match(/\b[A-Z]\w+/g);
  expect(mentioned.filter((name) => !listing.has(name) && !builtIn.test(name))).toEqual([]);
});
