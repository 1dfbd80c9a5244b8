import { parentPort, workerData } from 'node:worker_threads';
import { openCourse } from './course.ts';

/** About a fifth of a second's work. */
const ROUNDS = 16;

const { trainer } = await openCourse(workerData.memory, workerData.recipe);
trainer.start(workerData.thread, workerData.seed);
parentPort?.on('message', ({ rate, isAveraged }: { rate: number; isAveraged: boolean }) => {
  trainer.setAveraged(isAveraged);
  trainer.train(ROUNDS, rate);
  parentPort?.postMessage({ lessons: trainer.lessons.value, losses: trainer.losses.value });
});
parentPort?.postMessage('ready');
