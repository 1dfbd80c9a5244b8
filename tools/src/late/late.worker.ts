import { parentPort, workerData } from 'node:worker_threads';
import { ENDGAME_SHAPE } from '@kibitz/engine/internal';
import { FIRST_TUNING_SEED, seededRandom } from '../seeds.ts';
import { loadTrainer } from '../train/trainer.ts';
import { type Climb, flowForward, layersOf, SETTLED, solveBackward } from './climb.ts';
import { type Entries, entriesOf } from './book.ts';
import { createFlow } from './flow.ts';
import { describeLayouts, type PlayedStage, play } from './played.ts';

/** The arrays are shared by all threads. */
export interface Setup {
  readonly memory: WebAssembly.Memory;
  /** The network as the engine would have it, which stays the same throughout a round. */
  readonly weights: Int16Array;
  /** One number: how many lessons have been written to the ring, modulo 2^32. */
  readonly written: Uint32Array;
  readonly thread: number;
  readonly seed: number;
}

export interface Solved {
  readonly boards: number;
  readonly layouts: string;
}

const FOUR_RATE = 0.1;

const { memory, weights, written, thread, seed }: Setup = workerData;
const trainer = await loadTrainer(memory, ENDGAME_SHAPE);
trainer.startFitting(thread, seed);
const flow = createFlow(FOUR_RATE);
flow.seedRandom(thread, seed);
const random = seededRandom(FIRST_TUNING_SEED + seed * 64 + thread);

function teach(boards: number): void {
  const lessonBytes = trainer.LESSON_BYTES.value;
  const ring = new Uint8Array(memory.buffer, trainer.RING.value, trainer.RING_LESSONS.value * lessonBytes);
  for (let first = 0; first < boards; first += flow.MAX_LESSONS.value) {
    const count = Math.min(boards - first, flow.MAX_LESSONS.value);
    flow.writeLessons(first, count);
    const lessons = flow.bytesAt(flow.LESSONS, count * lessonBytes);
    const at = (Atomics.add(written, 0, count) % trainer.RING_LESSONS.value) * lessonBytes;
    ring.set(lessons.subarray(0, ring.length - at), at);
    ring.set(lessons.subarray(ring.length - at));
  }
}

const TASKS = {
  takeNetwork: (): void => flow.setNetwork(weights),

  solve(climb: Climb): Solved {
    flow.forgetSolved();
    flowForward(flow, climb, random);
    solveBackward(flow, climb);
    let boards = 0;
    for (let layer = 0; layer < layersOf(climb); layer++) boards += flow.solved(layer).length;
    teach(boards);
    return { boards, layouts: climb.progress[0] ? describeLayouts(flow.solved(Math.min(climb.progress[0] / 2 + 12, 150)), 20, 7) : describeLayouts(flow.solved(SETTLED), 12) };
  },

  /** Each pass is led by the values of the one before, so the boards that are kept get better. */
  solveForBook(climb: Climb, passes: number, larger: number): Entries {
    flow.forgetSolved();
    for (let pass = 0; pass < passes; pass++) {
      flowForward(flow, climb, random);
      solveBackward(flow, climb);
    }
    return entriesOf(flow, climb, larger);
  },

  play(climb: Climb): PlayedStage[] {
    flow.forgetSolved();
    return play(flow, climb, FOUR_RATE, random);
  },

  fit: trainer.fit,
};

export type Tasks = typeof TASKS;

parentPort?.on('message', ([name, ...values]: [keyof Tasks, ...unknown[]]) => {
  parentPort?.postMessage(Reflect.apply(TASKS[name], undefined, values));
});
parentPort?.postMessage('ready');
