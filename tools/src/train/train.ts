import { once } from 'node:events';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { dataPath } from '../data-files.ts';
import { loadCheckpoint, saveCheckpoint } from './checkpoint.ts';
import { openCourse } from './course.ts';
import { type Model, randomize } from './model.ts';
import { loadNetwork } from './network-file.ts';
import { loadPeople } from './people.ts';
import type { LargeRecipe, Recipe } from './recipes.ts';
import { createMemory } from './trainer.ts';

const CHECKPOINT_MS = 120_000;
const PROGRESS_MS = 30_000;
/** The rate falls through the run to this share of itself. */
const LAST_RATE_SHARE = 0.01;
/** It first rises over this share of the run, while each row's step size is found. */
const WARM_UP_SHARE = 0.02;

export interface Run {
  readonly threads: number;
  readonly checkpoint: string;
  /** Stops the run early, with a checkpoint. */
  readonly signal: AbortSignal;
}

/** Trains to the end of the recipe, or until the signal, going on from any checkpoint. */
export async function train(
  recipe: Recipe | LargeRecipe,
  { threads, checkpoint, signal }: Run,
): Promise<Model> {
  const memory = createMemory();
  const { trainer, prepare } = await openCourse(memory, recipe);
  const model = prepare();
  loadPeople(trainer, memory, recipe);
  const resumedAt = loadCheckpoint(checkpoint, model);
  if (resumedAt === undefined) {
    if (recipe.from === 'none') randomize(model, recipe.units);
    else await loadNetwork(model, resolve(dataPath(''), recipe.from));
  }

  let lessons = resumedAt ?? 0;
  let sinceReport = { lessons: 0, losses: 0 };
  const shareDone = (): number => lessons / (recipe.millions * 1e6);

  async function keepBusy(worker: Worker): Promise<void> {
    while (shareDone() < 1 && !signal.aborted) {
      const falling = Math.max((1 - shareDone()) ** 1.5, LAST_RATE_SHARE);
      const rate = recipe.rate * Math.min(falling, shareDone() / WARM_UP_SHARE);
      worker.postMessage({ rate, isAveraged: shareDone() >= 1 - recipe.averaged });
      const [done] = await once(worker, 'message');
      lessons += done.lessons;
      sinceReport.lessons += done.lessons;
      sinceReport.losses += done.losses;
    }
    await worker.terminate();
  }

  function report(): void {
    const speed = Math.round(sinceReport.lessons / PROGRESS_MS);
    const life = Math.round(sinceReport.lessons / sinceReport.losses);
    console.log(
      `${Math.floor(lessons / 1e6)} of ${recipe.millions} million boards, ${speed},000 a second, ${life} between losses`,
    );
    sinceReport = { lessons: 0, losses: 0 };
  }

  const workers: Worker[] = [];
  for (let thread = 0; thread < Math.min(threads, trainer.MAX_THREADS.value); thread++) {
    const workerData = { memory, recipe, thread, seed: Math.floor(lessons / 1000) };
    workers.push(new Worker(new URL('./train.worker.js', import.meta.url), { workerData }));
    await once(workers[thread], 'message');
  }
  const timers = [
    setInterval(report, PROGRESS_MS),
    setInterval(() => saveCheckpoint(checkpoint, model, lessons), CHECKPOINT_MS),
  ];
  await Promise.all(workers.map(keepBusy));
  timers.forEach(clearInterval);
  saveCheckpoint(checkpoint, model, lessons);
  return model;
}
