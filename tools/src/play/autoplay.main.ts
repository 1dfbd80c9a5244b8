// The full-screen app playing flat out in a pseudo-terminal, beside selfplay of the same game.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { spawn } from '@lydell/node-pty';
import { readFlags } from '../flags.ts';
import { printHeading, printRow } from '../measure.ts';

const KIBITZ = fileURLToPath(new URL('../../../apps/cli/dist/kibitz.js', import.meta.url));

const { level, games } = readFlags({ level: 'fast', games: 5 });

interface Run {
  readonly score: number;
  readonly seconds: number;
}

function flagsFor(seed: number): string[] {
  return `--size 4 --rules endless --four-rate 0.1 --seed ${seed} --level ${level}`.split(' ');
}

function selfplay(seed: number): Run & { readonly moves: number } {
  const args = [KIBITZ, 'selfplay', '--json', '--games', '1', '--threads', '1', ...flagsFor(seed)];
  const output = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' });
  const [{ score, moves }, { summary }] = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { score, moves, seconds: moves / summary.movesPerSecond };
}

async function autoplay(seed: number): Promise<Run> {
  const home = mkdtempSync(join(tmpdir(), 'kibitz-autoplay-'));
  const app = spawn(process.execPath, [KIBITZ, '--delay', '0', ...flagsFor(seed)], {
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

const totals = { moves: 0, alone: 0, shown: 0 };
for (let seed = 1; seed <= games; seed++) {
  const alone = selfplay(seed);
  const shown = await autoplay(seed);
  assert.equal(shown.score, alone.score, 'both must play the same game');
  totals.moves += alone.moves;
  totals.alone += alone.seconds;
  totals.shown += shown.seconds;
}
printHeading('moves a second', 'selfplay', 'autoplay');
printRow(level, totals.moves / totals.alone, totals.moves / totals.shown, '/s');
