import assert from 'node:assert/strict';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { KIBITZ, REPORT_USAGE, runNode, usageIn } from './support/kibitz.ts';

/** Data loads on first need, so a thread holds only what its games have come to. */
const STARTS: Readonly<Record<string, readonly string[]>> = {
  'openings only': ['--max-moves=500'],
  'from a block': ['--board=EDC0/BA80/0000/0011', '--max-moves=400'],
  'whole games': [],
};

function peakFor(threads: number, gamesEach: number, flags: readonly string[]): number {
  const series = [`--threads=${threads}`, `--games=${threads * gamesEach}`, '--level=fast'];
  const { status, stderr } = runNode([REPORT_USAGE, KIBITZ, 'selfplay', ...series, ...flags]);
  assert.equal(status, 0, stderr);
  return usageIn(stderr).peakMegabytes;
}

function run({ threads, games, board }: { threads: number; games: number; board?: string }): void {
  assert(threads > 1, '--threads must be 2 or more');
  console.log(`Peak resident memory of selfplay at fast, on 1 thread and on ${threads}`);
  const starts = board ? { [board]: [`--board=${board}`] } : STARTS;
  for (const [name, flags] of Object.entries(starts)) {
    const [one, many] = [1, threads].map((count) => peakFor(count, games, flags));
    const each = ((many - one) / (threads - 1)).toFixed(1);
    console.log(
      `  ${name}: ${one.toFixed(0)} and ${many.toFixed(0)} MB, ${each} MB a further thread`,
    );
  }
}

export const benchmark = new Command('thread-memory')
  .description('the memory that each further thread of selfplay takes')
  .option('--threads <count>', 'how many threads to set against one', number, 5)
  .option('--games <count>', 'games for each thread; more of them reach later boards', number, 2)
  .option('--board <board>', 'only games from this board, played to their end')
  .action(run);
