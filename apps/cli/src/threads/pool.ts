import { availableParallelism } from 'node:os';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Game } from '@kibitz/engine';
import { wrap } from 'comlink';
import type { Backend } from '../engine-options.ts';
import { keepErrorCodes } from './error-codes.ts';
import type { WorkerService } from './worker.ts';

/** V8 would grow its nursery to hold garbage, and spent pieces of data are freed only as it fills. */
const resourceLimits = { maxYoungGenerationSizeMb: 2 };

/** A thread is not worth starting for fewer moves. */
const MIN_MOVES_PER_REVIEWER = 128;
/** Each holds its own copy of the data, and in a container Node may count all of the host's cores. */
const MOST_REVIEWERS = 4;

/** Starts so many more AI threads. */
export type StartWorkers = (count: number) => WorkerService[];

/** The threads asked for, or one a core, but no more than there are jobs. */
export function threadCount(asked: number | undefined, jobs: number): number {
  return Math.max(1, Math.min(asked ?? availableParallelism(), jobs));
}

/** The threads that a review of so many moves is worth. */
export function reviewerCount(moves: number, asked?: number): number {
  const jobs = Math.ceil(moves / MIN_MOVES_PER_REVIEWER);
  return threadCount(asked, asked ? jobs : Math.min(jobs, MOST_REVIEWERS));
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

/** Gives the threads for a game's review, and starts only those that no earlier review has. */
export function reviewersFrom(
  startWorkers: StartWorkers,
): (game: Game) => readonly WorkerService[] {
  const reviewers: WorkerService[] = [];
  return ({ moveCount }) => {
    const count = reviewerCount(moveCount);
    reviewers.push(...startWorkers(Math.max(0, count - reviewers.length)));
    return reviewers.slice(0, count);
  };
}
