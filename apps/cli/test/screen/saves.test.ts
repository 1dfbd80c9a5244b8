import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeGame } from '@kibitz/engine';
import { expect, test } from 'vitest';
import { afterKeys, engine, KIBITZ, launch, newHome, play, savedGames } from './terminal.ts';

const SEEDED = ['--size', '6', '--seed', '1'];
const seeded = engine.newGame({ rules: '1024', size: 6, seed: 1 });
const movesOf = (keys) => afterKeys(seeded, keys).moveCount;

async function leftAfter(keys) {
  const app = await play(SEEDED);
  app.type(keys);
  await app.leave();
  const [name] = readdirSync(join(app.home, 'games'));
  return { ...app, name, file: join(app.home, 'games', name) };
}

test('leaving names the file, and the game resumes, by the same flags too', async () => {
  const { home, file, output } = await leftAfter('wasd');
  expect(output).toContain(`Saved as ${file}`);
  for (const args of [[], SEEDED]) {
    const app = await play(args, { home });
    expect(app.number('Move')).toBe(movesOf('wasd'));
    await app.leave();
  }
});

test('a game that another replaced is listed with its file, and reopens', async () => {
  const { home, name } = await leftAfter('wasd');
  const app = await play([...SEEDED, '--new'], { home, cols: 140 });
  expect(app.number('Move')).toBe(0);
  app.type('gs');
  await app.sees(name);
  app.type('\ra');
  await app.shows('Move', movesOf('wasda'));
});

test('a file saved elsewhere plays on, and stays as it was', async () => {
  const home = newHome();
  const file = join(home, 'download.kibitz');
  const text = writeGame(afterKeys(seeded, 'wasd'));
  writeFileSync(file, text);
  const app = await play(['--board', file], { home });
  app.type('a');
  await app.leave();
  expect(savedGames(home)).toMatchObject([{ moveCount: movesOf('wasda') }]);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('a damaged save is reported and set aside', async () => {
  const { home, file, name } = await leftAfter('wasd');
  const damaged = readFileSync(file, 'utf8').replace('"seed":1', '"seed":2');
  writeFileSync(file, damaged);
  const app = launch([], { home });
  await app.sees('A saved game could not be read');
  app.type('\ra');
  await app.leave();
  expect(readFileSync(join(home, 'set-aside', name), 'utf8')).toBe(damaged);
});

test('a home that cannot be written gets a notice, and play goes on', async () => {
  const home = join(newHome(), 'a\x1b[31mfile');
  writeFileSync(home, '');
  const app = await play(SEEDED, { home });
  await app.sees('Saving failed');
  app.type('wasd');
  await app.shows('Move', movesOf('wasd'));
  expect(app.text()).toContain('Not saved');
  await app.leave();
  expect(app.output).not.toContain('\x1b[31mfile');
});

test('a disk that fills up gets a notice, and leaves a sound save', async () => {
  // No file may grow past one block.
  const program = ['sh', '-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, KIBITZ];
  const app = await play(SEEDED, { program });
  app.type('wasd');
  await app.shows('Move', movesOf('wasd'));
  const more = 'wasd'.repeat(125);
  app.type(more);
  await app.sees('no room left');
  await app.shows('Move', movesOf(`wasd${more}`));
  await app.leave();
  const [saved] = savedGames(app.home);
  expect(saved.moveCount).toBeGreaterThanOrEqual(movesOf('wasd'));
  expect(saved.board).toEqual(afterKeys(seeded, `wasd${more}`).at(saved.moveCount).board);
});

test.each([
  ['a signal', (app) => app.kill('SIGTERM')],
  ['closing the terminal', (app) => app.hangUp()],
])('what could not be saved is saved on %s', async (_, end) => {
  const home = join(newHome(), 'blocked');
  writeFileSync(home, '');
  const app = await play(SEEDED, { home });
  app.type('wasdwa');
  await app.shows('Move', movesOf('wasdwa'));
  await app.sees('Not saved');
  rmSync(home);
  end(app);
  await app.exited;
  expect(savedGames(home)).toMatchObject([{ moveCount: movesOf('wasdwa') }]);
});

test('a game can be deleted, brought back, and erased', async () => {
  const { home, name } = await leftAfter('wasd');
  const app = await play([], { home });
  app.type('g\x1b[3~');
  await app.sees('Deleted. Press u');
  app.type('u');
  await app.sees('Your games: 1 of 2');
  app.type('s\x7f\t');
  await app.sees(/Deleted games.*1 of 1/);
  app.type('\x7fn');
  app.type('\x7f');
  await app.sees('Erase this game for good?');
  expect(readdirSync(join(home, 'games'))).toContain(name);
  app.type('y');
  await app.sees(/Deleted games.*none/);
  expect(readdirSync(join(home, 'games'))).not.toContain(name);
});

test('two terminals on one game lose neither line of play', async () => {
  const { home } = await leftAfter('wasd');
  const apps = await Promise.all([play([], { home }), play([], { home })]);
  const keys = ['adws'.repeat(5), 'wsda'.repeat(8)];
  for (const [index, app] of apps.entries()) app.type(keys[index]);
  await Promise.all(apps.map((app) => app.leave()));
  const boards = savedGames(home).map(({ board }) => board);
  for (const line of keys) expect(boards).toContainEqual(afterKeys(seeded, `wasd${line}`).board);
  expect(apps[0].output + apps[1].output).toContain('another window');
});
