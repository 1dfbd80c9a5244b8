import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Command } from 'commander';
import { median } from 'simple-statistics';
import { KIBITZ, runNode } from './support/kibitz.ts';
import { interleave } from './support/measure.ts';

const RUNS = 21;

async function timeToPrompt(args: readonly string[], prompt: string): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, [KIBITZ, ...args]);
  let output = '';
  let elapsed = Number.NaN;
  child.stdout.on('data', (chunk) => {
    output += chunk;
    if (!output.includes(prompt) || child.stdin.writableEnded) return;
    elapsed = performance.now() - start;
    child.stdin.end();
  });
  await once(child, 'close');
  return elapsed;
}

async function run(): Promise<void> {
  const starts = {
    'node -e 0': (): number => runNode(['-e', '0']).ms,
    'the size question': (): Promise<number> => timeToPrompt([], 'Enter the size'),
    'the first move': (): Promise<number> => timeToPrompt(['--size=4'], 'Your move'),
  };
  const times = await interleave(Object.values(starts), RUNS, (timeStart) => timeStart());
  const medians = times.map((ofStart) => median(ofStart));
  console.log(`Plain mode's start, the median of ${RUNS} interleaved runs`);
  for (const [column, name] of Object.keys(starts).entries()) {
    const ms = medians[column];
    console.log(`  ${name}: ${ms.toFixed(0)} ms, ${(ms / medians[0]).toFixed(2)}×`);
  }
}

export const benchmark = new Command('start')
  .description('the time to the first prompt of plain mode')
  .action(run);
