import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { packData } from '../../../packages/engine/src/data/pack.ts';
import { EARLY_WEIGHTS } from '../../../packages/engine/src/evaluators/network/index.ts';
import { readFlags } from '../flags.ts';
import { loadCheckpoint, replaceFile, saveCheckpoint } from './checkpoint.ts';
import { quantize, randomize, viewModel } from './model.ts';
import { createMemory, loadTrainer } from './trainer.ts';

const CHECKPOINT_MS = 120_000;
const PROGRESS_MS = 20_000;
/** The rate falls through the run to this share of itself. */
const LAST_RATE_SHARE = 0.01;

const flags = readFlags({
  millions: 1100,
  rate: 0.015,
  threads: availableParallelism(),
  checkpoint: fileURLToPath(new URL('../../.checkpoints/network', import.meta.url)),
  out: fileURLToPath(import.meta.resolve('@kibitz/engine/weights.bin')),
});
const totalMoves = flags.millions * 1e6;

const memory = createMemory();
const trainer = await loadTrainer(memory);
const model = viewModel(trainer, memory);
const resumedAt = loadCheckpoint(flags.checkpoint, model);
if (resumedAt === undefined) randomize(trainer, model);
let moves = resumedAt ?? 0;
let sinceReport = { moves: 0, losses: 0 };
let interrupted = false;

function rate(): number {
  return flags.rate * Math.max((1 - moves / totalMoves) ** 1.5, LAST_RATE_SHARE);
}

async function keepBusy(worker: Worker): Promise<void> {
  while (moves < totalMoves && !interrupted) {
    worker.postMessage(rate());
    const [done] = await once(worker, 'message');
    moves += done.moves;
    sinceReport.moves += done.moves;
    sinceReport.losses += done.losses;
  }
  await worker.terminate();
}

function report(): void {
  const speed = Math.round(sinceReport.moves / PROGRESS_MS);
  const life = Math.round(sinceReport.moves / sinceReport.losses);
  console.log(
    `${Math.floor(moves / 1e6)} of ${flags.millions} million moves, ${speed},000 a second, ${life} between losses`,
  );
  sinceReport = { moves: 0, losses: 0 };
}

const workers: Worker[] = [];
for (let thread = 0; thread < Math.min(flags.threads, trainer.MAX_THREADS.value); thread++) {
  const workerData = { memory, thread, seed: Math.floor(moves / 1000) };
  workers.push(new Worker(new URL('./train.worker.js', import.meta.url), { workerData }));
  await once(workers[thread], 'message');
}
process.once('SIGINT', () => {
  interrupted = true;
});
const timers = [
  setInterval(report, PROGRESS_MS),
  setInterval(() => saveCheckpoint(flags.checkpoint, model, moves), CHECKPOINT_MS),
];
await Promise.all(workers.map(keepBusy));
timers.forEach(clearInterval);

saveCheckpoint(flags.checkpoint, model, moves);
if (interrupted) {
  console.log('Stopped. The same command goes on from here.');
} else {
  const file = await packData({ ...EARLY_WEIGHTS.purpose }, quantize(model));
  replaceFile(flags.out, file);
  console.log(`Wrote ${flags.out}: ${file.length} bytes.`);
}
