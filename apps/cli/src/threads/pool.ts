import { availableParallelism } from 'node:os';
import { MessageChannel, Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import type { Backend } from '../engine-options.ts';
import { keepErrorCodes } from './error-codes.ts';
import type { WorkerService } from './worker.ts';

/** Left alone, V8 grows its nursery by some 40 MB over a long game, to hold nothing but garbage. */
const resourceLimits = { maxYoungGenerationSizeMb: 4 };

/** Starts so many more AI threads. */
export type StartWorkers = (count: number) => WorkerService[];

/** The threads asked for, or one a core, but no more than there are jobs. */
export function threadCount(asked?: number, jobs: number = Number.POSITIVE_INFINITY): number {
  return Math.max(1, Math.min(asked ?? availableParallelism(), jobs));
}

/** Lets `use` start AI threads, and ends them afterwards, even in the middle of a search. */
export async function withWorkers<Result>(
  backend: Backend,
  use: (startWorkers: StartWorkers) => Promise<Result>,
): Promise<Result> {
  const workers: Worker[] = [];

  function startWorker(): WorkerService {
    const { port1, port2: port } = new MessageChannel();
    const script = new URL('./worker.js', import.meta.url);
    workers.push(
      new Worker(script, { workerData: { backend, port }, transferList: [port], resourceLimits }),
    );
    return wrap<WorkerService>(port1);
  }

  keepErrorCodes();
  try {
    return await use((count) => Array.from({ length: count }, startWorker));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** A thread for each core, started on the first call: most sittings never ask for a review. */
export function reviewersFrom(startWorkers: StartWorkers): () => readonly WorkerService[] {
  let reviewers: WorkerService[] | undefined;
  return () => {
    reviewers ??= startWorkers(threadCount());
    return reviewers;
  };
}
