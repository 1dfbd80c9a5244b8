import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { LATE_SHAPE, PAR_COUNT } from '@kibitz/engine/internal';
import { replaceFile } from '../replace-file.ts';
import { loadCheckpoint, saveCheckpoint } from '../train/checkpoint.ts';
import { type Model, viewModel } from '../train/model.ts';
import { createMemory, loadTrainer } from '../train/trainer.ts';
import type { Reached } from './flow.ts';
import type { Job, Outcome, Setup } from './late.worker.ts';

/** All that a run has learned. */
export interface Run {
  readonly memory: WebAssembly.Memory;
  readonly model: Model;
  readonly pars: Float64Array;
  /** By stage: the boards with which the best play last entered it. */
  readonly entries: Map<number, readonly Reached[]>;
  /** The jobs that are done. */
  done: number;
}

export async function newRun(): Promise<Run> {
  const memory = createMemory();
  const model = viewModel(await loadTrainer(memory, LATE_SHAPE), memory, LATE_SHAPE);
  const pars = new Float64Array(new SharedArrayBuffer(8 * PAR_COUNT)).fill(1);
  return { memory, model, pars, entries: new Map(), done: 0 };
}

export function saveRun(path: string, { model, pars, entries, done }: Run): void {
  const boards = [...entries].map(([stage, reached]) => [
    stage,
    reached.map(({ cells, flow }) => [flow, ...cells]),
  ]);
  replaceFile(`${path}.json`, Buffer.from(JSON.stringify({ pars: [...pars], boards })));
  saveCheckpoint(path, model, done);
}

/** False where there is no checkpoint. */
export function resumeRun(path: string, run: Run): boolean {
  if (!existsSync(path)) return false;
  run.done = loadCheckpoint(path, run.model) ?? 0;
  const kept: { pars: number[]; boards: [number, number[][]][] } = JSON.parse(
    readFileSync(`${path}.json`, 'utf8'),
  );
  run.pars.set(kept.pars);
  for (const [stage, boards] of kept.boards) {
    const reached = boards.map(([flow, ...cells]) => ({ flow, cells: Uint8Array.from(cells) }));
    run.entries.set(stage, reached);
  }
  return true;
}

/** Keeps the threads busy until `nextJob` has no more. */
export async function work(
  { memory, pars, done }: Run,
  { threads, fourRate }: { readonly threads: number; readonly fourRate: number },
  nextJob: () => Job | undefined,
  onDone: (job: Job, outcome: Outcome) => void,
): Promise<void> {
  const workers: Worker[] = [];
  for (let thread = 0; thread < threads; thread++) {
    const workerData: Setup = { memory, pars, fourRate, thread, seed: done };
    workers.push(new Worker(new URL('./late.worker.js', import.meta.url), { workerData }));
    // An instance rewrites shared tables as it starts, so none may start while another works.
    await once(workers[thread], 'message');
  }
  async function keepBusy(worker: Worker): Promise<void> {
    for (let job = nextJob(); job; job = nextJob()) {
      worker.postMessage(job);
      const [outcome] = await once(worker, 'message');
      onDone(job, outcome);
    }
  }
  await Promise.all(workers.map(keepBusy)).finally(() =>
    Promise.all(workers.map((worker) => worker.terminate())),
  );
}
