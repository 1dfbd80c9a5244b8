// The full-screen app playing flat out in a pseudo-terminal, beside selfplay of the same game.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { KIBITZ } from './support/kibitz.ts';
import { printHeading, printRow } from './support/measure.ts';

interface Run {
  readonly score: number;
  readonly seconds: number;
}

function flagsFor(seed: number, level: string): string[] {
  return `--size 4 --rules endless --four-rate 0.1 --seed ${seed} --level ${level}`.split(' ');
}

function selfplay(seed: number, level: string): Run & { readonly moves: number } {
  const args = [
    KIBITZ,
    'selfplay',
    '--json',
    '--games',
    '1',
    '--threads',
    '1',
    ...flagsFor(seed, level),
  ];
  const output = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' });
  const [{ score, moves }, { summary }] = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { score, moves, seconds: moves / summary.movesPerSecond };
}

async function playOnScreen(seed: number, level: string): Promise<Run> {
  const home = mkdtempSync(join(tmpdir(), 'kibitz-autoplay-'));
  const app = spawn(process.execPath, [KIBITZ, '--delay', '0', ...flagsFor(seed, level)], {
    name: 'xterm-256color',
    env: { KIBITZ_HOME: home },
  });
  const sees = (pattern: RegExp): Promise<RegExpExecArray> =>
    new Promise((resolve) => {
      let recent = '';
      const listener = app.onData((data) => {
        recent = recent.slice(-100) + data;
        const found = pattern.exec(recent);
        if (found) listener.dispose();
        if (found) resolve(found);
      });
    });

  await sees(/leave/);
  const start = performance.now();
  app.write(' ');
  const [, score] = await sees(/Final score: ([\d,]+)\./);
  const seconds = (performance.now() - start) / 1000;
  app.write('x');
  await new Promise((resolve) => app.onExit(resolve));
  rmSync(home, { recursive: true });
  return { score: Number(score.replaceAll(',', '')), seconds };
}

async function run({ level, games }: { level: string; games: number }): Promise<void> {
  const totals = { moves: 0, alone: 0, shown: 0 };
  for (let seed = 1; seed <= games; seed++) {
    const alone = selfplay(seed, level);
    const shown = await playOnScreen(seed, level);
    assert.equal(shown.score, alone.score, 'both must play the same game');
    totals.moves += alone.moves;
    totals.alone += alone.seconds;
    totals.shown += shown.seconds;
  }
  printHeading('moves a second', 'selfplay', 'autoplay');
  printRow(level, totals.moves / totals.alone, totals.moves / totals.shown, '/s');
}

export const benchmark = new Command('autoplay')
  .description('the terminal app playing flat out, against selfplay')
  .option('--level <level>', 'the AI level', 'fast')
  .option('--games <count>', 'how many games', number, 5)
  .action(run);
