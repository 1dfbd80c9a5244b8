import assert from 'node:assert/strict';
import { Command } from 'commander';
import { KIBITZ, runNode } from './support/kibitz.ts';

function run(): void {
  const reportPeak = `process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;
  const preload = `--import=data:text/javascript,${encodeURIComponent(reportPeak)}`;
  console.log('Memory of selfplay on 12×12, at level fast');
  const [early, late] = [10_000, 100_000].map((moves) => {
    const flags = ['--size=12', '--level=fast', '--games=1', `--max-moves=${moves}`, '--json'];
    const { stdout, stderr } = runNode([preload, '--trace-gc', KIBITZ, 'selfplay', ...flags]);
    assert(stdout.includes(`"moves":${moves}}`), 'the game must last');
    const peak = Number(stderr.match(/peak (\d+)\n$/)?.[1]) / 1024;
    // The peak includes garbage, so what V8's full collections leave is the sharper sign of growth.
    const collections = [...stdout.matchAll(/Mark-Compact.*?-> ([\d.]+)/g)];
    const kept = Math.max(...collections.map((match) => Number(match[1])));
    console.log(
      `  to move ${moves}: ${kept} MiB of heap kept, ${peak.toFixed(1)} MiB resident at most`,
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
