// Other machines, as far as Node's own functions can be made to answer like them.
import { writeGame } from '@kibitz/engine';
import { expect, test } from 'vitest';
import { circlingGame, file, jsonLines, kibitz } from './kibitz.ts';

function onHost(script) {
  const preamble = "const fs = require('fs'), os = require('os');";
  const name = file('host.cjs', `${preamble}${script}; require('module').syncBuiltinESMExports();`);
  return { env: { NODE_OPTIONS: `--require ./${name}` } };
}

test.each([
  [100, 1],
  [900, 4],
])('on 64 cores, a review of %i moves starts %i threads', (moves, threads) => {
  const host = onHost(`os.availableParallelism = () => 64;
    process.on('worker', () => console.error('a worker'))`);
  const game = writeGame(circlingGame({ size: 8, goal: null }, moves));
  const { stderr, status } = kibitz(
    'review - --json --level fast --evaluator heuristic',
    game,
    host,
  );
  expect([status, stderr.match(/a worker/g).length]).toEqual([0, threads]);
});

const EOF = "Object.assign(new Error('EOF: end of file'), { code: 'EOF' })";

test('output to a pipe that Windows has closed ends quietly', () => {
  const host = onHost(`process.stdout._write = (_, __, done) => done(${EOF})`);
  expect(kibitz('replay 1100', '', host)).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test('input from a pipe that Windows has closed is answered to its last line', () => {
  const host = onHost(`const { readSync } = fs;
    fs.readSync = (...given) => {
      const length = readSync(...given);
      if (given[0] === 0 && length === 0) throw ${EOF};
      return length;
    }`);
  const run = kibitz('engine', '{"op":"slide","board":"1100","direction":"left"}', host);
  expect([run.status, run.stderr, jsonLines(run.stdout)[0].gained]).toEqual([0, '', 4]);
});

test('a backup at 20:01 in Los Angeles is named for that day', () => {
  const { env } = onHost("Date.now = () => Date.parse('2026-03-15T03:01Z')");
  const run = kibitz('backup', '', { env: { ...env, TZ: 'America/Los_Angeles' } });
  expect(run.stdout + run.stderr).toContain('kibitz-backup-2026-03-14.json');
});
