import { describe, expect, test } from 'vitest';
import { KIBITZ, launch, play } from './terminal.ts';

/** Every cell holds a tile of seven digits, and no two that touch are equal but the first two. */
function crowded(side) {
  const row = (y) =>
    Array.from({ length: side }, (_, x) => 2 ** (20 + (x + y > 1 ? (x + y) % 2 : 0)));
  return JSON.stringify(Array.from({ length: side }, (_, y) => row(y)));
}

const tilesPerLine = (app) =>
  app
    .lines()
    .map((line) =>
      [...line.replace(/Goal.*/, '').matchAll(/\b(1048576|2097152|[12]M)\b/g)].map(
        ({ index }) => index,
      ),
    )
    .filter((columns) => columns.length > 0);

async function expectWholeBoard(app, side) {
  await app.until(() => {
    const lines = tilesPerLine(app);
    expect(lines[0], app.text()).toHaveLength(side);
    expect(lines).toEqual(Array(side).fill(lines[0]));
    expect(app.text()).toMatch(/Score +0[\s\S]*Best(\*| with help) +0[\s\S]*Move +0/);
    expect(app.lines().at(-1)).toContain('x leave');
  });
}

describe.each([
  ['in colour', {}],
  ['without colour', { NO_COLOR: '1' }],
])('%s', (_, env) => {
  test('every size fits 80×24', async () => {
    const app = launch([], { env });
    await app.sees('Enter the size');
    for (let side = 4; side <= 12; side++) {
      const tiles = Array.from({ length: side * side }, (_, index) => `p ${index} ${2 ** 20}\r`);
      app.type(`${side}\r${tiles[0]}c${tiles.slice(1).join('')}`);
      await app.sees(`${side}×${side}`);
      await expectWholeBoard(app, side);
      app.type('n');
    }
    // biome-ignore lint/suspicious/noControlCharactersInRegex: this looks for escape codes.
    expect(/\x1b\[[\d;]*[1-9][\d;]*m/.test(app.output)).toBe(!env.NO_COLOR);
  });
});

test('neighbouring values have different colours', async () => {
  const values = Array.from({ length: 20 }, (_, step) => 2 ** (step + 1));
  const board = [0, 5, 10, 15].map((from) => values.slice(from, from + 5));
  const app = await play(['--board', JSON.stringify(board)], { cols: 120 });
  const colours = values.map((value) => {
    const found = app.lines().map((line) => line.slice(0, 80).indexOf(` ${value} `));
    const row = found.findIndex((column) => column >= 0);
    return app.emulator.buffer.active
      .getLine(row)
      .getCell(found[row] + 1)
      .getBgColor();
  });
  expect(new Set(colours).size).toBe(values.length);
});

test('the board follows a resize, and grows with the room', async () => {
  const app = await play(['--board', crowded(12)]);
  expect(app.text()).not.toContain('1048576');
  app.resize(160, 60);
  await app.sees('1048576');
  await expectWholeBoard(app, 12);
  app.resize(40, 10);
  await app.sees('too small');
  app.resize(80, 24);
  await expectWholeBoard(app, 12);
  expect(app.output).not.toContain('\x1b[3J');
});

test('a move repaints lines in place, and clears nothing', async () => {
  const app = await play(['--size', '12', '--seed', '1']);
  await app.sees('x leave');
  const before = app.output;
  app.type('a');
  await app.shows('Move', 1);
  const frame = app.output.slice(before.length);
  expect(frame).not.toMatch(/\[\d?J|\[2K|\n/);
  expect(frame.length).toBeLessThan(before.length / 2);
});

describe('the terminal is restored', () => {
  /** Runs the game between two readings of the terminal's modes, from a shell that outlives it. */
  async function inShell(nodeFlags = '') {
    const game = `echo pid $$; exec '${process.execPath}' ${nodeFlags} '${KIBITZ}' --size 4`;
    const script = `ulimit -c 0; stty -g; sh -c "$0"; echo status $?; stty -g`;
    const app = await play([], { program: ['sh', '-c', script, game], cols: 200 });
    return { app, pid: Number(/pid (\d+)/.exec(app.output)[1]) };
  }

  async function expectRestored(app, status) {
    await app.exited;
    const lines = app.lines().filter(Boolean);
    expect(app.emulator.buffer.active.type).toBe('normal');
    expect(app.emulator.modes.wraparoundMode).toBe(true);
    expect(app.output.lastIndexOf('[?25h')).toBeGreaterThan(app.output.lastIndexOf('[?25l'));
    expect(lines.slice(-2)).toEqual([`status ${status}`, lines[0]]);
  }

  test.each(['x', '\x03'])('after the key %j', async (key) => {
    const { app } = await inShell();
    app.type(key);
    await expectRestored(app, 0);
  });

  test.each([
    ['SIGHUP', 129],
    ['SIGINT', 130],
    ['SIGQUIT', 131],
    ['SIGTERM', 143],
  ])('after %s', async (signal, status) => {
    const { app, pid } = await inShell();
    process.kill(pid, signal);
    await expectRestored(app, status);
  });

  test('after a crash, whose message stays in view', async () => {
    const crash = 'process.on(`SIGUSR2`,()=>{throw Error(`boom`)})';
    const { app, pid } = await inShell(`--import 'data:text/javascript,${crash}'`);
    process.kill(pid, 'SIGUSR2');
    await expectRestored(app, 1);
    expect(app.text()).toContain('kibitz: boom');
  });

  test('while the game is suspended', async () => {
    const script = `set -m; "$@"; echo suspended; read line; fg`;
    const program = ['bash', '-c', script, 'bash', process.execPath, KIBITZ];
    const app = await play(['--board', '2 2/. .'], { program });
    app.type('\x1a');
    await app.sees('suspended');
    expect(app.emulator.buffer.active.type).toBe('normal');
    app.type('\r');
    await app.shows('Score', 0);
    app.type('a');
    await app.shows('Score', 4);
    await app.leave();
  });
});
