import { parentPort, workerData } from 'node:worker_threads';
import { ENDGAME_SHAPE } from '@kibitz/engine/internal';
import { FIRST_TUNING_SEED, seededRandom } from '../seeds.ts';
import { loadTrainer } from '../train/trainer.ts';
import { type Entries, entriesOf } from './book.ts';
import { type Climb, flowForward, layersOf, solveBackward } from './climb.ts';
import { createFlow } from './flow.ts';
import { type Layout, layoutsIn } from './layouts.ts';

/** The arrays are shared by all threads. */
export interface Setup {
  readonly memory: WebAssembly.Memory;
  /** The network as the engine would have it, which stays the same throughout a round. */
  readonly weights: Int16Array;
  /** One number: how many lessons have been written to the ring. */
  readonly written: BigUint64Array;
  readonly fourRate: number;
  readonly thread: number;
  readonly seed: number;
}

const { memory, weights, written, fourRate, thread, seed }: Setup = workerData;
const trainer = await loadTrainer(memory, ENDGAME_SHAPE);
trainer.startFitting(thread, seed);
const flow = createFlow(fourRate);
flow.seedRandom(thread, seed);
const random = seededRandom(FIRST_TUNING_SEED + seed * 64 + thread);

function writeLessons(boards: number): void {
  const lessonBytes = trainer.LESSON_BYTES.value;
  const ring = new Uint8Array(
    memory.buffer,
    trainer.RING.value,
    trainer.RING_LESSONS.value * lessonBytes,
  );
  for (let first = 0; first < boards; first += flow.MAX_LESSONS.value) {
    const count = Math.min(boards - first, flow.MAX_LESSONS.value);
    flow.writeLessons(first, count);
    const lessons = flow.bytesAt(flow.LESSONS, count * lessonBytes);
    const at =
      (Number(Atomics.add(written, 0, BigInt(count))) % trainer.RING_LESSONS.value) * lessonBytes;
    ring.set(lessons.subarray(0, ring.length - at), at);
    ring.set(lessons.subarray(ring.length - at));
  }
}

/** Each pass is led by the values of the one before, so the boards that are kept get better. */
function solve(climb: Climb, passes: number): void {
  flow.forgetSolved();
  for (let pass = 0; pass < passes; pass++) {
    flowForward(flow, climb, random);
    solveBackward(flow, climb);
  }
}

const TASKS = {
  takeNetwork: (): void => flow.setNetwork(weights),

  /** Adds a climb's boards to the lessons, and gives their number. */
  teach(climb: Climb): number {
    solve(climb, 1);
    let boards = 0;
    for (let layer = 0; layer < layersOf(climb); layer++) boards += flow.solved(layer).length;
    writeLessons(boards);
    return boards;
  },

  listEntries(climb: Climb, passes: number, larger: number): Entries {
    solve(climb, passes);
    return entriesOf(flow, climb, larger);
  },

  listLayouts(climb: Climb, passes: number, layer: number): Layout[] {
    solve(climb, passes);
    return layoutsIn(flow.solved(layer));
  },

  fit: trainer.fit,
};

export type Tasks = typeof TASKS;

parentPort?.on('message', ([name, ...values]: [keyof Tasks, ...unknown[]]) => {
  parentPort?.postMessage(Reflect.apply(TASKS[name], undefined, values));
});
parentPort?.postMessage('ready');
