import assert from 'node:assert/strict';
import { closeSync, openSync } from 'node:fs';
import { Command } from 'commander';
import { KIBITZ, runNode } from './support/kibitz.ts';

function run(): void {
  console.log('Refusing an endless standard input, with the heap capped at 512 MB');
  for (const args of [['review', '-'], ['--plain']]) {
    const zeros = openSync('/dev/zero', 'r');
    const { ms, status } = runNode(['--max-old-space-size=512', KIBITZ, ...args], {
      stdio: [zeros],
    });
    closeSync(zeros);
    assert.equal(status, 2);
    console.log(`  kibitz ${args.join(' ')}: ${ms.toFixed(0)} ms`);
  }
}

export const benchmark = new Command('endless-input')
  .description('refusing a standard input that never ends')
  .action(run);
