import { execFileSync } from 'node:child_process';
import { Command } from 'commander';
import { interleave, printHeading, printRow } from './support/measure.ts';

async function run(): Promise<void> {
  const firstAnalysis = `
    const { createEngine } = await import('${import.meta.resolve('@kibitz/engine')}');
    await (await createEngine()).analyze([[2, 2, 0, 0], ...Array(3).fill([0, 0, 0, 0])]);`;
  const runs = await interleave(['', firstAnalysis], 7, (program) => {
    const start = performance.now();
    const resident = execFileSync(process.execPath, [
      '--input-type=module',
      `--eval=${program};console.log(process.memoryUsage.rss())`,
    ]);
    return { ms: performance.now() - start, megabytes: Number(resident) / 1e6 };
  });
  printHeading('a new process', 'bare Node', 'with weights');
  const least = (column: number, key: 'ms' | 'megabytes'): number =>
    Math.min(...runs[column].map((one) => one[key]));
  printRow('time', least(0, 'ms'), least(1, 'ms'), 'ms');
  printRow('resident memory', least(0, 'megabytes'), least(1, 'megabytes'), 'MB');
}

export const benchmark = new Command('loading')
  .description('the time and memory of a first analysis in a new process')
  .action(run);
