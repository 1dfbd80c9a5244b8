import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine } from '@kibitz/engine';
import { createSolver, startController, systemClock } from '@kibitz/play';
import { Command } from 'commander';
import { median } from 'simple-statistics';
import { createFileStore } from '../../../apps/cli/src/store/file-store.ts';
import { fillStore } from './support/history.ts';
import { KIBITZ, REPORT_USAGE, runNode, usageIn } from './support/kibitz.ts';
import { interleave, printHeading, printRow } from './support/measure.ts';

const SIZES = [2000, 20_000];

/** Each gives the milliseconds of CPU that it took, and the games that it found. */
const OPENINGS: Record<string, (home: string) => Promise<[number, number]>> = {
  async 'kibitz stats'(home) {
    const env = { ...process.env, KIBITZ_HOME: home };
    const { stdout, stderr } = runNode([REPORT_USAGE, KIBITZ, 'stats'], { env });
    return [usageIn(stderr).cpuMs, Number(/Games ([\d,]+)/.exec(stdout)?.[1].replace(',', ''))];
  },
  async 'past games'(home) {
    const parts = { engine: await createEngine(), solver: createSolver(), clock: systemClock };
    const start = process.cpuUsage();
    const controller = await startController({
      ...parts,
      store: createFileStore(home),
      askFirst: true,
    });
    const games = await controller.pastGames();
    await controller.close();
    const { user, system } = process.cpuUsage(start);
    return [(user + system) / 1000, games.length];
  },
};

async function run({ runs }: { runs: number }): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'kibitz-progress-'));
  const folder = (state: string, size: number): string => join(scratch, `${state} ${size}`);
  try {
    for (const size of SIZES) {
      await fillStore(createFileStore(folder('upgrading', size)), size);
      cpSync(folder('upgrading', size), folder('as usual', size), { recursive: true });
      await OPENINGS['kibitz stats'](folder('as usual', size));
      cpSync(folder('as usual', size), folder('no index', size), { recursive: true });
      rmSync(join(folder('no index', size), 'index.json'));
    }
    printHeading('half of them expired', '2,000 games', '20,000 games');
    for (const [name, open] of Object.entries(OPENINGS)) {
      for (const state of ['as usual', 'no index', 'upgrading']) {
        const times = await interleave(SIZES, runs, async (size) => {
          const home = join(scratch, 'home');
          rmSync(home, { recursive: true, force: true });
          cpSync(folder(state, size), home, { recursive: true });
          const [time, games] = await open(home);
          assert.equal(games, size / 2);
          return time;
        });
        printRow(`${name}, ${state}`, median(times[0]), median(times[1]), 'ms');
      }
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export const benchmark = new Command('progress')
  .description('opening progress and past games, with 2,000 games and with 20,000')
  .option('--runs <count>', 'how many runs of each', Number, 3)
  .action(run);
