import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FluentResource } from '@fluent/bundle';
import { afterEach, describe, expect, test } from 'vitest';
import { ENGLISH } from '../src/catalogue/section.ts';
import {
  commonText,
  describeVerdict,
  formatChance,
  formatCount,
  openInput,
  setLanguage,
} from '../src/index.ts';
import { engine, setUp, verdict } from './support.ts';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const CATALOGUE = join(ROOT, 'packages/play/src/catalogue');
const read = (...path) => readFileSync(join(...path), 'utf8');
const TAGS = readdirSync(CATALOGUE).flatMap((name) => /(.*)\.ftl$/.exec(name)?.[1] ?? []);
const speak = (tag) => setLanguage({ tag, source: read(CATALOGUE, `${tag}.ftl`) });

for (const name of readdirSync(join(CATALOGUE, 'en'))) await import(join(CATALOGUE, 'en', name));
afterEach(() => setLanguage());

/** Each message's variables, by its name. The parser leaves out a message that it cannot read. */
function variablesIn(source) {
  const variablesOf = (value) =>
    new Set(
      Array.from(JSON.stringify(value).matchAll(/"type":"var","name":"(\w+)"/g), ([, name]) =>
        name.toLowerCase(),
      ),
    );
  return new Map(new FluentResource(source).body.map(({ id, value }) => [id, variablesOf(value)]));
}

const english = variablesIn([...ENGLISH].map(([id, pattern]) => `${id} = ${pattern}`).join('\n'));

test('every English message can be read, and is used', () => {
  expect([...english.keys()]).toEqual([...ENGLISH.keys()]);
  const code = ['packages/play/src', 'apps/web/src', 'apps/cli/src']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true })
        .filter((name) => /\.tsx?$/.test(name))
        .map((name) => read(ROOT, folder, name)),
    )
    .join('\n');
  // A section that is indexed by a type's values is checked against that type by the compiler.
  const isUsed = (section, key) =>
    new RegExp(`\\b${section}Text(\\.${key}\\b|\\['${key}'|\\[[^'])|say\\(\`${section}-`).test(
      code,
    );
  expect([...ENGLISH.keys()].filter((id) => !isUsed(...id.split(/-(.*)/, 2)))).toEqual([]);
});

describe.each(TAGS)('%s', (tag) => {
  const translated = variablesIn(read(CATALOGUE, `${tag}.ftl`));

  test('has every message, and no other', () => {
    expect([...translated.keys()].sort()).toEqual([...english.keys()].sort());
  });

  test('has the variables of the English, but for what the engine words', () => {
    for (const [id, variables] of english) {
      if (variables.has('detail')) expect(translated.get(id), id).not.toContain('detail');
      else expect(translated.get(id), id).toEqual(variables);
    }
  });

  test.each([
    '2 4\n3 x',
    '2 4 8\n2 2',
    '\x89PNG\r\n\x1a\n',
    'hello',
    '0120023a149bffff',
    '0000100000001fff',
    '120f345f678fffff',
    '{"grid":',
  ])('says in its own words what it makes of %j', async (input) => {
    const { controller } = await setUp();
    const said = () => {
      const { problem, assumptions } = openInput(engine, controller, input);
      return problem ?? assumptions[0];
    };
    const inEnglish = said();
    speak(tag);
    expect(said()).not.toBe(inEnglish);
  });
});

test('numbers, plurals and directions are each language’s own, and a tile takes no separator', () => {
  const said = () => [
    formatCount(16384),
    formatChance(0.9996),
    commonText.pointCount({ count: 1 }),
    describeVerdict(verdict('mistake', { reason: { kind: 'leaves-corner', tile: 16384 } })),
  ];
  speak('es');
  expect(said()).toEqual([
    '16.384',
    '99,96\u00a0%',
    '1 punto',
    'Ir a la izquierda fue un error. Saca el 16384 de su esquina. Subir era mejor.',
  ]);
  speak('zh-Hans');
  expect(said()).toEqual([
    '16,384',
    '99.96%',
    '1 分',
    '向左是一步失误。它让 16384 离开了角落。向上更好。',
  ]);
});
