import assert from 'node:assert/strict';
import { Command } from 'commander';
import { KIBITZ, REPORT_USAGE, runNode, usageIn } from './support/kibitz.ts';

function run(): void {
  console.log('Memory of selfplay on 12×12, at level fast');
  const [early, late] = [10_000, 100_000].map((moves) => {
    const flags = ['--size=12', '--level=fast', '--games=1', `--max-moves=${moves}`, '--json'];
    const { stdout, stderr } = runNode([REPORT_USAGE, '--trace-gc', KIBITZ, 'selfplay', ...flags]);
    assert(stdout.includes(`"moves":${moves}}`), 'the game must last');
    const peak = usageIn(stderr).peakMegabytes;
    // The peak includes garbage, so what V8's full collections leave is the sharper sign of growth.
    const collections = [...stdout.matchAll(/Mark-Compact.*?-> ([\d.]+)/g)];
    const kept = Math.max(...collections.map((match) => Number(match[1])));
    console.log(
      `  to move ${moves}: ${kept} MiB of heap kept, ${peak.toFixed(1)} MB resident at most`,
    );
    return { kept, peak };
  });
  console.log(
    `  ratios: ${(late.kept / early.kept).toFixed(2)}× and ${(late.peak / early.peak).toFixed(2)}×`,
  );
}

export const benchmark = new Command('selfplay-heap')
  .description('the memory of selfplay early and late in a long game')
  .action(run);
