import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { KIBITZ, PYTHON } from './support/kibitz.ts';
import { printHeading, printRow } from './support/measure.ts';

const SCRIPT = fileURLToPath(new URL('../../src/bench/support/vector_steps.py', import.meta.url));

function run({ games, steps, runs }: { games: number; steps: number; runs: number }): void {
  const args = ['-B', SCRIPT, ...[games, steps, runs].map(String), process.execPath, KIBITZ];
  const env = { ...process.env, PYTHONPATH: join(dirname(KIBITZ), '../python') };
  const { numpy, kibitz } = JSON.parse(execFileSync(PYTHON, args, { env, encoding: 'utf8' }));
  console.log(`Random actions in ${games} games, by the quickest of ${runs} runs on the clock`);
  printHeading('', 'numpy', 'Kibitz');
  printRow('steps a second', numpy.rate / 1e6, kibitz.rate / 1e6, 'M');
  printRow('points a step', numpy.points, kibitz.points, '');
}

export const benchmark = new Command('python')
  .description('the Gymnasium vector environment against the rules in numpy')
  .option('--games <count>', 'how many games step together', number, 1024)
  .option('--steps <count>', 'how many steps in each run', number, 50)
  .option('--runs <count>', 'how many runs of each', number, 200)
  .action(run);
