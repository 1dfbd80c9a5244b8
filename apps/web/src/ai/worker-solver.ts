import { type Solver, storageText } from '@kibitz/play';

import type { StartSolver } from './solver.worker.ts';

export interface WorkerSolver extends Solver {
  /** Ends the worker. A later call starts another. */
  close(): void;
}

/** A solver in a worker of its own, which is neither fetched nor started before it is needed. */
export function createWorkerSolver({ mayDownload = true } = {}): WorkerSolver {
  let worker: Worker | undefined;
  let starting: Promise<Solver> | undefined;
  let remote: Solver | undefined;
  /** A dead worker answers nothing, so the calls that wait on it are failed from here. */
  const waiting = new Set<(error: Error) => void>();

  async function start(): Promise<Solver> {
    const started = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
    started.addEventListener('error', close);
    worker = started;
    const [{ proxy, wrap }, { readCached }, { fetchData }] = await Promise.all([
      import('comlink'),
      import('./data-cache.ts'),
      import('./data-supply.ts'),
    ]);
    const fetch = mayDownload ? proxy(fetchData) : undefined;
    remote = await wrap<StartSolver>(started)(proxy(readCached), fetch);
    return remote;
  }

  function close(): void {
    worker?.terminate();
    worker = undefined;
    starting = undefined;
    remote = undefined;
    for (const fail of waiting) fail(new Error(storageText.noWorker()));
    waiting.clear();
  }

  /** A running worker is asked at once, so that it starts before the page draws. */
  function send<Result>(ask: (solver: Solver) => Promise<Result>): Promise<Result> {
    if (remote) return ask(remote);
    starting ??= start();
    starting.catch(close);
    return starting.then(ask);
  }

  function call<Result>(ask: (solver: Solver) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      waiting.add(reject);
      send(ask)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
  }

  return {
    analyze: (board, options) => call((solver) => solver.analyze(board, options)),
    grade: (moves, options) => call((solver) => solver.grade(moves, options)),
    playBatch: (request) => call((solver) => solver.playBatch(request)),
    playLine: (first, options) => call((solver) => solver.playLine(first, options)),
    awaitData: () => call((solver) => solver.awaitData()),
    close,
  };
}
