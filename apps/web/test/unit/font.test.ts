import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { DIST } from '../support/site.ts';

test('the font is named by its content, so that a changed one reaches returning players', async () => {
  const served = readdirSync(`${DIST}assets`).find((name) => name.endsWith('.woff2'));
  const source = readFileSync(`${DIST}assets/${served}`);
  const fontAlone = {
    name: 'font-alone',
    resolveId: (id) => id,
    load() {
      this.emitFile({ type: 'asset', name: 'outfit.woff2', source });
      return '';
    },
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [fontAlone],
    build: { write: false, rolldownOptions: { input: 'nothing' } },
  });
  expect(output.map(({ fileName }) => fileName)).toContain(`assets/${served}`);
});
