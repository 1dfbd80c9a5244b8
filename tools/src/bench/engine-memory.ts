import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { KIBITZ, REPORT_USAGE, usageIn } from './support/kibitz.ts';
import { printHeading, printRow } from './support/measure.ts';

const REQUEST = '{"op":"hint","board":[[2,4,8],[0,2,16],[0,0,32]],"maxNodes":10}\n';

/** The peak resident memory in MB, for an input of so many copies of a text. */
async function peakFor(piece: string, copies: number, answers: number): Promise<number> {
  const child = spawn(process.execPath, [REPORT_USAGE, KIBITZ, 'engine', '--level=fast']);
  const countAnswers = async (): Promise<void> => {
    let lines = 0;
    for await (const chunk of child.stdout) lines += String(chunk).split('\n').length - 1;
    assert.equal(lines, answers);
  };
  const [stderr] = await Promise.all([
    text(child.stderr),
    pipeline(Array(copies).fill(piece), child.stdin),
    countAnswers(),
  ]);
  return usageIn(stderr).peakMegabytes;
}

async function run(): Promise<void> {
  const requests = (thousands: number): Promise<number> =>
    peakFor(REQUEST.repeat(1000), thousands, 1000 * thousands);
  const line = (mebibytes: number): Promise<number> => peakFor('2'.repeat(2 ** 20), mebibytes, 1);
  // The peak includes garbage, whose first full cycle takes some 200,000 requests.
  printHeading('peak memory', '250,000', '1,000,000');
  printRow('requests', await requests(250), await requests(1000), 'MB');
  printHeading('peak memory', '200 MiB', '2,000 MiB');
  printRow('one line', await line(200), await line(2000), 'MB');
}

export const benchmark = new Command('engine-memory')
  .description('the memory of `kibitz engine` over many requests, and on one endless line')
  .action(run);
