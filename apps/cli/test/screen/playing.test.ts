import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  ARROW_KEYS,
  afterKeys,
  ESCAPE,
  engine,
  launch,
  newHome,
  play,
  savedGames,
} from './terminal.ts';

const SEEDED = ['--size', '4', '--seed', '1'];
const seeded = engine.newGame({ rules: '1024', seed: 1 });

test('the size question asks again after a bad answer, and offers rules and spawner', async () => {
  const app = launch([]);
  await app.sees('Enter the size board you want, between 4 and 12');
  app.type('5x5\r');
  await app.sees('Expected a whole number between 4 and 12, not "5x5"');
  const { down, left, right } = ARROW_KEYS;
  app.type(`12${down}${right}${down}${left}\r`);
  await app.shows('Goal', 524288);
  await app.leave();
  expect(savedGames(app.home)).toMatchObject([
    { settings: { size: { rows: 12, cols: 12 }, rules: '2048', spawner: 'evil' } },
  ]);
});

test('no key is lost in a burst, up to the one that leaves', async () => {
  const app = await play(SEEDED);
  const { up, left, down, right } = ARROW_KEYS;
  app.type(`${`wAs${right}${up}${left}${down}d`.repeat(5)}\x03`);
  await app.exited;
  const expected = afterKeys(seeded, 'wasd'.repeat(10));
  expect(expected.moveCount).toBeGreaterThan(20);
  expect([...savedGames(app.home)[0].turns()]).toEqual([...expected.turns()]);
});

test('a move shows its score and its new tile, and can be undone unless that is off', async () => {
  const app = await play(['--board', '2 2/. .']);
  app.type('a');
  await app.shows('Score', 4);
  expect(app.text()).toMatch(/\[[24]\]/);
  app.type('u');
  await app.shows('Score', 0);
  app.type('r');
  await app.shows('Score', 4);
  app.type('ossd\ru');
  await app.sees('Undo is switched off');
  expect(app.number('Move')).toBe(1);
});

test('bad input gets one line and changes nothing', async () => {
  const app = await play(SEEDED);
  for (const [keys, message] of [
    ['k', 'Expected an arrow, w, a, s, d, p, i or x'],
    ['p 16 2\r', 'expected INDEX to be a cell from 0 to 15, not "16"'],
    ['p 1 3\r', 'expected VALUE to be 0 or a power of two'],
    ['\x1b[15~', 'Expected an arrow'],
  ]) {
    app.type(keys);
    await app.sees(message);
  }
  await app.leave();
  expect(savedGames(app.home)).toMatchObject([{ board: seeded.board, assisted: false }]);
});

test('a placed tile wins, and the game can be carried on', async () => {
  const app = await play(SEEDED);
  app.type('P 3 1024\r');
  await app.sees('You win!');
  app.type('c');
  await app.shows('Goal', 2048);
  expect(app.text()).toContain('4×4 · 1024 rules');
});

test('a paste is not keys, and a pasted board or game is offered', async () => {
  const app = await play(SEEDED);
  app.paste('what should I do\n');
  await app.sees('The paste cannot be opened: "what should I do" begins no known board');
  app.paste('https://example.org/#board=0010/2000/4310/8652');
  await app.sees(/256[\s\S]*Open this board/);
  app.type(`${ESCAPE}p`);
  app.paste('3 64');
  await app.sees('p 3 64');
  app.paste('REPLAY_v1RPL_B64_UlBMMUQAAgABDzJCMqfLL10=\n');
  await app.sees('Open this game');
  app.type('\r');
  await app.shows('Move', 2);
  await app.leave();
  expect(app.emulator.modes.bracketedPasteMode).toBe(false);
  const games = savedGames(app.home).toSorted((a, b) => a.moveCount - b.moveCount);
  expect(games).toMatchObject([
    { board: seeded.board, assisted: false },
    { moveCount: 2, score: 4 },
  ]);
});

test('no move is made while the window is too small to show it', async () => {
  const app = await play(SEEDED);
  app.resize(30, 8);
  await app.sees('too small');
  app.type('wasd ip 0 64\r');
  await app.leave();
  expect(savedGames(app.home)).toMatchObject([{ board: seeded.board, assisted: false }]);
});

describe('the AI', () => {
  test('compares the moves, plays ten, and plays on until stopped', async () => {
    const app = await play(['--size', '5', '--seed', '1', '--rules', 'endless', '--delay', '0']);
    app.type('h');
    await app.sees('Hint:');
    const legal = engine.legalMoves(engine.newGame({ size: 5, seed: 1, rules: 'endless' }).board);
    for (const direction of legal) expect(app.text()).toMatch(new RegExp(`[←↑↓→] ${direction}`));
    expect(app.text()).not.toMatch(/to reach|AI: /);
    app.type('i');
    await app.shows('Move', 10);
    await app.sees(/The AI played (up|right|down|left)\./);
    app.type(' ');
    await app.until(() => expect(app.number('Move')).toBeGreaterThan(100));
    app.type(' ');
    await app.sees('Space autoplay');
    const moveCount = app.number('Move');
    await app.leave();
    expect(savedGames(app.home)).toMatchObject([{ moveCount, assisted: true }]);
  });

  test('does not hold up a key while it thinks', async () => {
    const home = newHome();
    const NODE_OPTIONS = `--import=${new URL('./endless-search.js', import.meta.url)}`;
    const app = await play(SEEDED, { home, env: { NODE_OPTIONS } });
    app.type('h');
    await app.until(() => expect(existsSync(join(home, 'searching'))).toBe(true));
    app.type('wasd');
    await app.shows('Move', afterKeys(seeded, 'wasd').moveCount);
    await app.leave();
  });

  test('advises on a game played elsewhere', async () => {
    const app = await play(['--board', '. 2 2/. . .']);
    app.type('ea0\r');
    await app.sees('Expected an empty cell');
    app.type('5 4\r');
    await app.sees('Hint:');
    await app.leave();
    expect(savedGames(app.home)[0].board.flat()).toEqual([4, 0, 0, 0, 0, 4]);
  });
});

test('the help names the keys, and goes away', async () => {
  const app = await play(SEEDED);
  app.type('?');
  await app.sees(/hint: all moves compared[\s\S]*score of its own/);
  expect(app.text()).toMatch(/╭─+╮[\s\S]*╰─+╯/);
  expect(app.text()).not.toContain('…');
  app.type(ESCAPE);
  await app.shows('Move', 0);
});
