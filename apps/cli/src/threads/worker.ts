import { workerData } from 'node:worker_threads';
import { createSolver, type Solver } from '@kibitz/play';
import { expose } from 'comlink';
import { engineOptions } from '../engine-options.ts';
import { createAiPlayer } from '../selfplay/ai-player.ts';
import type { Player } from '../selfplay/game.ts';
import { keepErrorCodes } from './error-codes.ts';

export type WorkerService = Solver & Player;

const options = engineOptions(workerData.backend);
// Each makes its engine on first use, and a thread serves as only one of them.
const service: WorkerService = { ...createSolver(options), ...createAiPlayer(options) };
keepErrorCodes();
expose(service, workerData.port);
