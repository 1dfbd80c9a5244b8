import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBoard, writeBoardCode, writeGame } from '@kibitz/engine';
import { expect, test } from 'vitest';
import { engine, launch, newHome, play } from './terminal.ts';

test('a newcomer is led to a game with warnings, under the rules of 2048', async () => {
  const app = await play(['--size', '4']);
  await app.sees('Never reached 2048? Press b');
  app.type('b');
  await app.sees('2. Games with warnings');
  app.type('s\r');
  await app.shows('Goal', 2048);
  await app.sees(/Warnings +on[\s\S]*I’ll stop a mistake/);
  app.type('as');
  await app.sees(/You build \d+ from here/);
  await app.leave();
});

test('a held move is played by ! alone, and a hint can be explored', async () => {
  const app = await play([
    '--board',
    '16,8,2,2/2,16,8,4/4,32,16,8/256,128,64,16',
    '--seed',
    '20',
    '--rules',
    '2048',
  ]);
  app.type('ow\x1b[C\r');
  await app.sees(/Warnings +on/);
  app.type('a\ra\r');
  await app.sees('Left would be a blunder');
  app.type('h');
  await app.sees(/Hint:[\s\S]*! play it anyway/);
  // A line that follows a full one begins with no space.
  expect(app.text()).toMatch(/Hint: .*\n\S/);
  app.type('ztd0 4\r');
  await app.sees(/Exploring[\s\S]*Moves are not kept\.[\s\S]*Moves +1/);
  app.type('c');
  await app.sees('allows it: 2432/1432/2543/8764');
  app.type('z');
  await app.shows('Move', 0);
  app.type('!');
  await app.shows('Move', 1);
  await app.leave();
});

test('a review lists an endgame, and says how to practise its worst miss', async () => {
  const start = engine.newGame({ board: readBoard('edb6/ca85/2300/2110'), goal: null, seed: 1 });
  const { moves } = await engine.analyze(start.board);
  const file = join(newHome(), 'game');
  writeFileSync(file, writeGame(start.move(moves.at(-1).direction)));
  const command = `kibitz practice --board ${writeBoardCode(start.board)}`;

  const replay = launch(['replay', file]);
  await replay.sees(/Accuracy +\d/);
  replay.type('e');
  await replay.sees(/Block to 256, from move 1 +unfinished[\s\S]*match 0%/);
  replay.type('k');
  await replay.sees(command);
  await replay.leave();

  const report = launch(['review', file], { rows: 80 });
  await report.sees(command);
  expect(report.text()).toMatch(/Block to 256 +1 +unfinished +0%/);
});
