import { parentPort, workerData } from 'node:worker_threads';
import { LATE_SHAPE } from '@kibitz/engine/internal';
import { FIRST_TUNING_SEED, seededRandom } from '../seeds.ts';
import { quantize, viewModel } from '../train/model.ts';
import { loadTrainer } from '../train/trainer.ts';
import {
  type Climb,
  flowForward,
  layersOf,
  SETTLED,
  setScales,
  solveBackward,
  updatePars,
} from './climb.ts';
import { createFlow } from './flow.ts';
import { describeLayouts, type PlayedStage, play } from './played.ts';

export interface Setup {
  readonly memory: WebAssembly.Memory;
  /** Shared by all threads. */
  readonly pars: Float64Array;
  readonly fourRate: number;
  readonly thread: number;
  readonly seed: number;
}

export interface Job extends Climb {
  readonly rate: number;
  /** The lessons for each solved board. */
  readonly epochs: number;
  /** How far the pars move toward this climb's. */
  readonly parPace: number;
}

export interface Outcome {
  readonly solved: number;
  readonly startLayouts: string;
  readonly played: readonly PlayedStage[];
  readonly times: readonly number[];
}

const FINEST = Number.NEGATIVE_INFINITY;
const LEAST_PLAYED = 150;

const { memory, pars, fourRate, thread, seed }: Setup = workerData;
const trainer = await loadTrainer(memory, LATE_SHAPE);
const model = viewModel(trainer, memory, LATE_SHAPE);
const fresh = new Uint8Array(memory.buffer, trainer.startFitting(thread, seed));
const flow = createFlow(fourRate);
flow.seedRandom(thread, seed);
const random = seededRandom(FIRST_TUNING_SEED + seed * 64 + thread);

function fit(job: Job, lessons: number): void {
  for (let left = Math.round(lessons); left > 0; left -= trainer.MAX_FRESH.value) {
    const count = Math.min(left, trainer.MAX_FRESH.value);
    flow.drawLessons(layersOf(job), count);
    fresh.set(flow.bytesAt(flow.LESSONS, count * trainer.LESSON_BYTES.value));
    trainer.fit(count, job.rate);
  }
}

function work(job: Job): Outcome {
  const times = [performance.now()];
  flow.setNetwork(quantize(model, FINEST));
  times.push(performance.now());
  flow.forgetSolved();
  setScales(flow, job, pars);
  flowForward(flow, job, random);
  solveBackward(flow, job);
  times.push(performance.now());
  const startLayouts = describeLayouts(flow.solved(SETTLED), 12);
  const boards = Math.max(job.boards / 8, LEAST_PLAYED);
  const played = job.starts.length > 0 ? play(flow, { ...job, boards }, fourRate, random) : [];
  times.push(performance.now());

  updatePars(flow, job, pars, job.parPace);
  let solved = 0;
  for (let layer = 0; layer < layersOf(job); layer++) solved += flow.solved(layer).length;
  fit(job, solved * job.epochs);
  times.push(performance.now());
  return { solved, startLayouts, played, times };
}

parentPort?.on('message', (job: Job) => parentPort?.postMessage(work(job)));
parentPort?.postMessage('ready');
