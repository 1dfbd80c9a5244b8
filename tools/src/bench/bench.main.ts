// `npm run bench -- NAME`. A benchmark is a file that exports a command, and a line of this list.
import { program } from 'commander';

const modules = [
  await import('./accuracy.ts'),
  await import('./agreement.ts'),
  await import('./batch.ts'),
  await import('./block.ts'),
  await import('./calibration.ts'),
  await import('./calls.ts'),
  await import('./engine.ts'),
  await import('./kills.ts'),
  await import('./ladder.ts'),
  await import('./large.ts'),
  await import('./late.ts'),
  await import('./learner.ts'),
  await import('./page.ts'),
  await import('./people.ts'),
  await import('./progress.ts'),
  await import('./python.ts'),
  await import('./reasons.ts'),
  await import('./review-cost.ts'),
  await import('./saves.ts'),
  await import('./small.ts'),
  await import('./speed.ts'),
  await import('./thread-memory.ts'),
  await import('./three-by-four.ts'),
];

program.name('npm run bench --');
for (const { benchmark } of modules) program.addCommand(benchmark);
if (process.argv.length === 2) program.help();
await program.parseAsync();
