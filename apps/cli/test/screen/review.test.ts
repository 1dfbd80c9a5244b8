import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeGame } from '@kibitz/engine';
import { expect, test } from 'vitest';
import { ARROW_KEYS, afterKeys, engine, launch, newHome, play, savedGames } from './terminal.ts';

test('a replay steps, jumps, plays and finds the next mistake', async () => {
  const game = afterKeys(engine.newGame({ size: 3, seed: 1 }), 'wasd'.repeat(100));
  const { moves, accuracy } = await engine.review(game, { level: 'fast' });
  const mistake = moves.findIndex(({ grade }, at) => at > 0 && /mistake|blunder/.test(grade));
  const file = join(newHome(), `${'long-'.repeat(9)}a\x1b[2Jgame`);
  writeFileSync(file, writeGame(game));

  const app = launch(['replay', file, '--level', 'fast', '--delay', '0']);
  await app.sees(new RegExp(`Accuracy +${Math.floor(accuracy)}, `));
  expect(app.text()).toContain('[2Jgame');
  app.type('n');
  await app.shows('Move', mistake + 1);
  expect(app.text()).toMatch(new RegExp(`Best +. ${moves[mistake].best}`));
  app.type('j9999\r');
  await app.sees(`Expected a move from 1 to ${game.moveCount}`);
  app.type(`j12\r${ARROW_KEYS.right}${ARROW_KEYS.right}${ARROW_KEYS.left}`);
  await app.shows('Move', 13);
  expect(app.number('Score')).toBe(game.at(12).score);
  app.type('zwasd');
  await app.sees(/Exploring[\s\S]*Moves +[1-4]/);
  app.type('zk');
  await app.sees('kibitz practice --board');
  await app.shows('Move', 13);
  app.type(' ');
  await app.sees(/Move +the end/);
  expect(app.number('Score')).toBe(game.score);
  await app.leave();
  expect(app.output).not.toContain('\x1b[2Jgame');
});

test('a finished game offers its review, and a second try that keeps it', async () => {
  const keys = 'wasd'.repeat(100);
  const lost = afterKeys(engine.newGame({ rules: '1024', size: 3, seed: 1 }), keys);
  const app = await play(['--size', '3x3', '--seed', '1', '--level', 'fast']);
  app.type(keys);
  await app.sees(/Game over[\s\S]*v review/);
  app.type('v');
  await app.sees('Accuracy');
  const { keyMove, ending, moves } = await engine.review(lost, { level: 'fast' });
  await app.shows('Move', keyMove + 1);
  await app.sees(ending.text.slice(0, 40));
  app.type('m');
  await app.sees(new RegExp(`${moves[keyMove].played}, the move played`, 'i'));
  app.type('mg');
  await app.sees(/stage +moves +accuracy/);
  app.type('g');
  app.type('j6\rr');
  await app.shows('Move', 5);
  await app.leave();
  const counts = savedGames(app.home).map(({ moveCount }) => moveCount);
  expect(counts.sort((one, other) => one - other)).toEqual([5, lost.moveCount]);
});
