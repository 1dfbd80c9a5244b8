import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { file, inShell, PYTHON } from './kibitz.ts';

const page = readFileSync(new URL('../../../../docs/bots.md', import.meta.url), 'utf8');
const programs = Object.fromEntries(
  [...page.matchAll(/^```python\n# (\S+)\n(.*?)^```/gms)].map(([, name, code]) => [name, code]),
);
const hasPython = spawnSync(PYTHON, ['--version']).status === 0;

describe.runIf(hasPython || process.env.CI)("the bot writers' page", () => {
  test('has a client that prints what it shows', () => {
    const code = programs['client.py'];
    const shown = [...code.matchAll(/# → (.*\n)/g)].map(([, line]) => line).join('');
    const run = inShell(`python3 ${file('client.py', code)}`);
    expect(run).toMatchObject({ status: 0, stdout: shown, stderr: '' });
  });

  test('has a bot that plays, and whose game is reviewed', () => {
    file('bot.py', programs['bot.py']);
    const { status, stdout } = inShell(page.match(/^```sh\n(kibitz selfplay.*?)^```/ms)[1]);
    expect(stdout).toMatch(/10 games on 4×4.*bot: python3 bot\.py.*level fast.*accuracy/is);
    expect(status).toBe(0);
  });
});
