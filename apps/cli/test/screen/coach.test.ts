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
  app.type('as');
  await app.sees(/You build \d+ from here/);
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
