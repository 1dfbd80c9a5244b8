import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createEngine, DIRECTIONS } from '@kibitz/engine';
import { afterAll, expect } from 'vitest';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
const KIBITZ = join(DIST, 'kibitz.js');

export const scratch = mkdtempSync(join(tmpdir(), 'kibitz-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const home = join(scratch, 'home');
const { NO_COLOR, FORCE_COLOR, CI, ...inherited } = process.env;
// Shells, bots and Python find the built command by its name.
const bin = join(scratch, 'bin');
mkdirSync(bin);
writeFileSync(join(bin, 'kibitz'), `#!/bin/sh\nexec '${process.execPath}' '${KIBITZ}' "$@"\n`, {
  mode: 0o755,
});
/** CI names one that has Gymnasium. */
export const PYTHON = process.env.KIBITZ_PYTHON ?? 'python3';
if (process.env.KIBITZ_PYTHON) {
  writeFileSync(join(bin, 'python3'), `#!/bin/sh\nexec '${PYTHON}' "$@"\n`, { mode: 0o755 });
}
const PATH = bin + delimiter + process.env.PATH;
const ENV = { ...inherited, PATH, KIBITZ_HOME: home, TERM: 'xterm-256color' };

export const engine = await createEngine();

const wordsOf = (args) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);

/** Runs the built command. `args` is a list, or a string to split at spaces. */
export function kibitz(args, input = '', { program = KIBITZ, env = {}, ...options } = {}) {
  return spawnSync(process.execPath, [program, ...wordsOf(args)], {
    input,
    cwd: scratch,
    env: { ...ENV, ...env },
    encoding: 'utf8',
    timeout: 50_000,
    ...options,
  });
}

/** Runs lines of shell in which `kibitz` is the built command. */
export function inShell(lines) {
  return spawnSync('sh', ['-ec', lines], { cwd: scratch, env: ENV, encoding: 'utf8' });
}

/** Starts the command with its standard input left open. */
export function start(args) {
  const child = spawn(process.execPath, [KIBITZ, ...wordsOf(args)], {
    cwd: scratch,
    env: ENV,
    timeout: 50_000,
    killSignal: 'SIGKILL',
  });
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      seen[name] += text;
    });
  }
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([status]) => ({ status, ...seen }));
  return { child, seen, ended };
}

/** Runs the command with `text` repeated on its standard input for as long as it reads. */
export function feedEndlessly(args, text) {
  const { child, ended } = start(args);
  const chunk = Buffer.from(text.repeat(65536 / text.length));
  const feed = (error?) => error || child.stdin.write(chunk, (error) => setImmediate(feed, error));
  feed();
  return ended;
}

/** Whether util-linux's `script` is there to give the command a terminal. */
export const hasTerminal = spawnSync('script', ['-qec', 'true', '/dev/null']).status === 0;

export function inTerminal(args, input = '', env = {}) {
  const command = `'${process.execPath}' '${KIBITZ}' ${args}`;
  const options = {
    input,
    cwd: scratch,
    env: { ...ENV, ...env },
    encoding: 'utf8',
    timeout: 50_000,
  };
  return spawnSync('script', ['-qec', command, '/dev/null'], options).stdout;
}

/** A copy of the built command, with its weights replaced, or removed if none are given. */
export function withWeights(bytes) {
  const folder = mkdtempSync(join(scratch, 'copy-'));
  cpSync(DIST, folder, { recursive: true, filter: (path) => !path.endsWith('weights.bin') });
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  if (bytes) writeFileSync(join(folder, 'weights.bin'), bytes);
  return { program: join(folder, 'kibitz.js') };
}

export function file(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return name;
}

/** A poor game: the four directions in turn, to its end or to so many moves. */
export function circlingGame(options = {}, moves = Number.POSITIVE_INFINITY) {
  let game = engine.newGame({ seed: 1, ...options });
  for (let turn = 0; game.status === 'playing' && game.moveCount < moves; turn++) {
    game = game.move(DIRECTIONS[turn % 4]);
  }
  return game;
}

/** Every position in plain mode's output. */
export function positionsIn(output) {
  return [...output.matchAll(/^Score: (\d+)\n((?:[ .\d]+\n)+)/gm)].map(([, score, rows]) => ({
    score: Number(score),
    board: rows
      .trim()
      .split('\n')
      .map((row) =>
        row
          .trim()
          .split(/ +/)
          .map((cell) => Number(cell) || 0),
      ),
  }));
}

export function jsonLines(output) {
  return output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function expectRefusal({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^kibitz: [^\p{Cc}]+\n$/u);
  expect(stderr).toMatch(cause);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}
