import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { median } from 'simple-statistics';
import { createFileStore } from '../../../apps/cli/src/store/file-store.ts';
import { fillStore, HISTORIES, SETBACKS } from './support/history.ts';
import { KIBITZ, REPORT_USAGE, runNode, usageIn } from './support/kibitz.ts';
import { interleave, printHeading, printRow } from './support/measure.ts';

const RUNS = 11;

function stats(home: string, ...flags: string[]): { stdout: string; cpuMs: number } {
  const env = { ...process.env, KIBITZ_HOME: home };
  const { stdout, stderr } = runNode([REPORT_USAGE, KIBITZ, 'stats', ...flags], { env });
  return { stdout, ...usageIn(stderr) };
}

async function run(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'kibitz-progress-'));
  try {
    const homes = HISTORIES.map(({ games }) => join(scratch, `${games}`));
    for (const [index, history] of HISTORIES.entries()) {
      await fillStore(createFileStore(homes[index]), history);
      const { games, puzzles } = JSON.parse(stats(homes[index], '--json').stdout);
      assert.deepEqual({ games: games.length, puzzles: puzzles.total }, history);
    }

    printHeading('kibitz stats', '20 games', '2,000 games');
    for (const [name, setBack] of [['usually', undefined] as const, ...Object.entries(SETBACKS)]) {
      const times = await interleave(homes, RUNS, async (home) => {
        await setBack?.(createFileStore(home));
        return stats(home).cpuMs;
      });
      printRow(name, median(times[0]), median(times[1]), 'ms');
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export const benchmark = new Command('progress')
  .description('opening progress with 20 games, and with 2,000 games and 5,000 puzzles')
  .action(run);
