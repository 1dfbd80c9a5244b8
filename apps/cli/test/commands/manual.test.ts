import { readFileSync } from 'node:fs';
import { writeGame } from '@kibitz/engine';
import { describe, expect, test } from 'vitest';
import { circlingGame, file, inShell, kibitz } from './kibitz.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const manual = read('../../../../docs/commands.md');

describe.each([
  '',
  'hint',
  'engine',
  'selfplay',
  'review',
  'replay',
  'practice',
  'convert',
  'stats',
  'backup',
  'restore',
])('kibitz %s --help', (command) => {
  test('has examples, fits 80 columns, and has no flag that the manual lacks', () => {
    const { status, stdout } = kibitz(`${command} --help`);
    expect(status).toBe(0);
    expect(stdout).toContain(`Examples:\n  kibitz ${command}`);
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
    expect(stdout.match(/--[a-z-]+/g).filter((flag) => !manual.includes(flag))).toEqual([]);
  });
});

test("--version is the package's", () => {
  expect(kibitz('--version').stdout).toBe(`${JSON.parse(read('../../package.json')).version}\n`);
});

const pages = manual + read('../../../../docs/bots.md');
const sessions = [...pages.matchAll(/^```console\n\$ (.*?)\n(.*?)^```/gms)];

test.each(sessions.map(([, command, shown]) => [command, shown]))(
  '%s prints what the manual shows',
  (command, shown) => {
    const { stdout } = inShell(command);
    for (const part of shown.split('…\n')) expect(stdout).toContain(part);
  },
);

test("the manual's conversions bring a replay back as it was", () => {
  const replay = writeGame(circlingGame(), 'verse');
  file('game.vrs', replay);
  const [, commands] = manual.match(/^```sh\n(kibitz convert.*?)^```/ms);
  expect(inShell(`${commands}cat game.vrs`)).toMatchObject({ stdout: replay, stderr: '' });
});
