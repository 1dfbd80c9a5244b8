import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { ENDGAME_SHAPE, weightCount } from '@kibitz/engine/internal';
import { replaceFile } from '../replace-file.ts';
import { loadCheckpoint, saveCheckpoint } from '../train/checkpoint.ts';
import { type Model, quantize, viewModel } from '../train/model.ts';
import { createMemory, loadTrainer } from '../train/trainer.ts';
import type { Climb } from './climb.ts';
import type { Reached } from './flow.ts';
import type { Setup, Tasks } from './late.worker.ts';

/** All that a run has learned. */
export interface Run {
  readonly memory: WebAssembly.Memory;
  readonly model: Model;
  /** By stage: the boards with which the best play last entered it. */
  readonly entries: Map<number, readonly Reached[]>;
  /** The rounds that are done. */
  done: number;
}

export async function newRun(): Promise<Run> {
  const memory = createMemory();
  const model = viewModel(await loadTrainer(memory, ENDGAME_SHAPE), memory, ENDGAME_SHAPE);
  return { memory, model, entries: new Map(), done: 0 };
}

export function saveRun(path: string, { model, entries, done }: Run): void {
  const boards = [...entries].map(([stage, reached]) => [
    stage,
    reached.map(({ cells, flow }) => [flow, ...cells]),
  ]);
  replaceFile(`${path}.json`, Buffer.from(JSON.stringify({ boards })));
  saveCheckpoint(path, model, done);
}

/** False where there is no checkpoint. */
export function resumeRun(path: string, run: Run): boolean {
  if (!existsSync(path)) return false;
  run.done = loadCheckpoint(path, run.model) ?? 0;
  const kept: { boards: [number, number[][]][] } = JSON.parse(
    readFileSync(`${path}.json`, 'utf8'),
  );
  for (const [stage, boards] of kept.boards) {
    const reached = boards.map(([flow, ...cells]) => ({ flow, cells: Uint8Array.from(cells) }));
    run.entries.set(stage, reached);
  }
  return true;
}

type Ask = <Name extends keyof Tasks>(name: Name, ...values: Parameters<Tasks[Name]>) => Promise<ReturnType<Tasks[Name]>>;

export interface Crew {
  readonly threads: readonly Ask[];
  readonly written: Uint32Array;
  /** Gives the threads the network as it now is. */
  publish(): Promise<void>;
  /** Does a task for each item, on whichever thread is free. */
  share<Item, Result>(items: readonly Item[], task: (ask: Ask, item: Item) => Promise<Result>): Promise<Result[]>;
  stop(): Promise<unknown>;
}

const FINEST = Number.NEGATIVE_INFINITY;

export async function startCrew({ memory, model, done }: Run, count: number): Promise<Crew> {
  const weights = new Int16Array(new SharedArrayBuffer(2 * weightCount(ENDGAME_SHAPE)));
  const written = new Uint32Array(new SharedArrayBuffer(4));
  const workers: Worker[] = [];
  for (let thread = 0; thread < count; thread++) {
    const workerData: Setup = { memory, weights, written, thread, seed: done };
    workers.push(new Worker(new URL('./late.worker.js', import.meta.url), { workerData }));
    // An instance rewrites shared tables as it starts, so none may start while another works.
    await once(workers[thread], 'message');
  }
  const threads = workers.map((worker): Ask => async (...request) => {
    worker.postMessage(request);
    return (await once(worker, 'message'))[0];
  });
  return {
    threads,
    written,
    async publish() {
      weights.set(quantize(model, FINEST));
      await Promise.all(threads.map((ask) => ask('takeNetwork')));
    },
    async share<Item, Result>(items: readonly Item[], task: (ask: Ask, item: Item) => Promise<Result>) {
      const results: Result[] = [];
      const queue = items.entries();
      await Promise.all(threads.map(async (ask) => {
        for (const [at, item] of queue) results[at] = await task(ask, item);
      }));
      return results;
    },
    stop: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}

export interface Round {
  readonly climbs: readonly Climb[];
  /** The fit's first learning rate, and its lessons for each board that was solved. */
  readonly rate: number;
  readonly epochs: number;
  /** The lessons are drawn from so many rounds' worth of boards. */
  readonly memory: number;
}

const FIT_STEPS = 40;
/** The rate falls to this share of itself, since the best of several noisy guesses is too high. */
const LAST_RATE_SHARE = 0.02;
const RING_LESSONS = 2 ** 25;

/** Lessons that wait to be fitted. */
interface Lessons {
  readonly first: number;
  readonly span: number;
  readonly count: number;
  readonly isHandicap: boolean;
}

/**
 * Two threads that fit at once slow each other more than they help, since they write the same rows. So
 * one fits what the last round solved, while the others begin to solve this one.
 */
export async function playRound(run: Run, crew: Crew, round: Round, waiting: Lessons | undefined) {
  let fitMs = 0;
  const [, ...results] = await crew.share([undefined, ...round.climbs], async (ask, climb) => {
    if (climb) return ask('solve', climb);
    const t = performance.now();
    for (let step = 0; waiting && step < FIT_STEPS; step++) {
      const rate = round.rate * Math.max((1 - step / FIT_STEPS) ** 2, LAST_RATE_SHARE);
      await ask('fit', waiting.first, waiting.span, waiting.count / FIT_STEPS, rate, waiting.isHandicap);
    }
    fitMs = performance.now() - t;
    return undefined;
  });
  const solved = results.filter((each) => each !== undefined);
  await crew.publish();
  run.done++;

  const boards = solved.reduce((sum, each) => sum + each.boards, 0);
  const span = Math.min(Math.round(boards * round.memory), crew.written[0], RING_LESSONS / 2);
  const first = (crew.written[0] - span) % RING_LESSONS;
  return { solved, boards, fitMs, lessons: { first, span, count: boards * round.epochs, isHandicap: round.climbs.some(({ twin }) => twin) } };
}
