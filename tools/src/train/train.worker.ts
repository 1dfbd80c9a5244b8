import { parentPort, workerData } from 'node:worker_threads';
import { loadTrainer } from './trainer.ts';

/** About a second's work. */
const ROUNDS = 100;

const trainer = await loadTrainer(workerData.memory);
trainer.start(workerData.thread, workerData.seed);
parentPort?.on('message', (rate: number) => {
  trainer.train(ROUNDS, rate);
  parentPort?.postMessage({ moves: trainer.lives.value, losses: trainer.deaths.value });
});
parentPort?.postMessage('ready');
