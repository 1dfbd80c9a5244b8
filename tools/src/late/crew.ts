// The solver's threads, and the network that they share.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { ENDGAME_SHAPE, weightCount } from '@kibitz/engine/internal';
import { type Model, quantize, viewModel } from '../train/model.ts';
import { createMemory, loadTrainer } from '../train/trainer.ts';
import type { Setup, Tasks } from './late.worker.ts';

/** Has one thread do one of its tasks. */
export type Ask = <Name extends keyof Tasks>(
  name: Name,
  ...values: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

export interface Crew {
  readonly model: Model;
  /** How many lessons the ring holds at most, and how many have been written to it. */
  readonly ringSize: number;
  written(): number;
  /** The threads solve with a copy of the model. This gives them a new one. */
  publish(): Promise<void>;
  /** Begins the jobs in order, each on the first thread that is free. */
  share<Result>(jobs: readonly ((ask: Ask) => Promise<Result>)[]): Promise<Result[]>;
  stop(): Promise<unknown>;
}

const FINEST = Number.NEGATIVE_INFINITY;

function askerOf(worker: Worker): Ask {
  return async (name: string, ...values: unknown[]) => {
    worker.postMessage([name, ...values]);
    return (await once(worker, 'message'))[0];
  };
}

/** `fill` loads the model, and gives a seed for the threads. */
export async function startCrew(
  fourRate: number,
  threads: number,
  fill: (model: Model) => Promise<number>,
): Promise<Crew> {
  const memory = createMemory();
  const trainer = await loadTrainer(memory, ENDGAME_SHAPE);
  const model = viewModel(trainer, memory, ENDGAME_SHAPE);
  const seed = await fill(model);
  const weights = new Int16Array(new SharedArrayBuffer(2 * weightCount(ENDGAME_SHAPE)));
  const written = new BigUint64Array(new SharedArrayBuffer(8));
  const workers: Worker[] = [];
  for (let thread = 0; thread < threads; thread++) {
    const workerData: Setup = { memory, weights, written, fourRate, thread, seed };
    workers.push(
      new Worker(new URL('../../dist/late/late.worker.js', import.meta.url), { workerData }),
    );
    // An instance rewrites shared tables as it starts, so none may start while another works.
    await once(workers[thread], 'message');
  }
  const askers = workers.map(askerOf);

  const crew: Crew = {
    model,
    ringSize: trainer.RING_LESSONS.value,
    written: () => Number(written[0]),
    async publish() {
      weights.set(quantize(model, FINEST));
      await Promise.all(askers.map((ask) => ask('takeNetwork')));
    },
    async share<Result>(jobs: readonly ((ask: Ask) => Promise<Result>)[]) {
      const results: Result[] = [];
      const queue = jobs.entries();
      const keepBusy = async (ask: Ask): Promise<void> => {
        for (const [at, job] of queue) results[at] = await job(ask);
      };
      await Promise.all(askers.map(keepBusy));
      return results;
    },
    stop: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
  await crew.publish();
  return crew;
}
