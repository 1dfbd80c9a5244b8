import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createEngine, DIRECTIONS } from '@kibitz/engine';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';

export const engine = await createEngine();
export const KIBITZ = fileURLToPath(new URL('../../dist/kibitz.js', import.meta.url));
export const ARROW_KEYS = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D' };
export const ESCAPE = '\x1b';
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

export function newHome() {
  const home = mkdtempSync(join(tmpdir(), 'kibitz-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

export function savedGames(home) {
  const folder = join(home, 'games');
  return readdirSync(folder).map((name) => engine.readGame(readFileSync(join(folder, name))));
}

export function afterKeys(game, letters) {
  return [...letters].reduce((next, key) => next.move(DIRECTIONS['wdsa'.indexOf(key)]), game);
}

/** The built command in a pseudo-terminal, seen through a terminal emulator. */
export function launch(args, options = {}) {
  const {
    home = newHome(),
    cols = 80,
    rows = 24,
    env,
    program = [process.execPath, KIBITZ],
  } = options;
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const child = spawn(program[0], [...program.slice(1), ...args], {
    name: 'xterm-256color',
    cols,
    rows,
    env: { PATH: process.env.PATH, KIBITZ_HOME: home, CI: 'true', ...env },
  });
  let running = true;
  const flushed = () => new Promise((resolve) => emulator.write('', resolve));
  const app = {
    home,
    emulator,
    /** Every byte written so far. */
    output: '',
    exited: new Promise((resolve) => child.onExit(resolve)).then(async (exit) => {
      running = false;
      await flushed();
      return exit;
    }),
    type: (keys) => child.write(keys),
    /** As a terminal does it: in brackets only if the program has asked for them. */
    paste(text) {
      const lines = text.replaceAll('\n', '\r');
      child.write(emulator.modes.bracketedPasteMode ? `\x1b[200~${lines}\x1b[201~` : lines);
    },
    kill: (signal) => child.kill(signal),
    /** As when its window is closed. */
    hangUp: () => child.destroy(),
    resize(width, height) {
      emulator.resize(width, height);
      child.resize(width, height);
    },
    lines() {
      const { active } = emulator.buffer;
      return Array.from({ length: emulator.rows }, (_, row) =>
        active.getLine(active.baseY + row).translateToString(true),
      );
    },
    text: () => app.lines().join('\n'),
    /** The number beside a label of the panel. */
    number: (label) =>
      Number(new RegExp(`${label} +([\\d,]+)$`, 'm').exec(app.text())?.[1].replaceAll(',', '')),
    until: (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 }),
    sees: (wanted) => app.until(() => expect(app.text()).toMatch(wanted)),
    shows: (label, value) => app.until(() => expect(app.number(label), app.text()).toBe(value)),
    async leave() {
      app.type('x');
      expect(await app.exited).toMatchObject({ exitCode: 0, signal: 0 });
    },
  };
  // A frame can arrive in pieces. Like a real terminal, show it only once it is whole.
  let held = '';
  child.onData((data) => {
    app.output += data;
    held += data;
    if (held.lastIndexOf(BEGIN_FRAME) > held.lastIndexOf(END_FRAME)) return;
    emulator.write(held);
    held = '';
  });
  onTestFinished(async () => {
    if (running) child.kill('SIGKILL');
    await app.exited;
  });
  return app;
}

/** Launches straight into a game, and waits for its board. */
export async function play(args, options) {
  const app = launch(args, options);
  await app.sees(/Move +\d/);
  return app;
}
