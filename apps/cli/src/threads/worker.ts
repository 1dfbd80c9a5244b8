import { workerData } from 'node:worker_threads';
import { createSolver, type Solver } from '@kibitz/play';
import { expose } from 'comlink';
import { engineOptions } from '../engine-options.ts';
import { createPlayer, type Player } from '../selfplay/player.ts';
import { keepErrorCodes } from './error-codes.ts';

export type WorkerService = Solver & Player;

const options = engineOptions(workerData.backend);
const solver = createSolver(options);
const service: WorkerService = { ...solver, ...createPlayer(solver, options) };
keepErrorCodes();
expose(service, workerData.port);
