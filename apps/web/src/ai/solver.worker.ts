import { createSolver, type Solver } from '@kibitz/play';
import { expose, proxy } from 'comlink';

export type StartSolver = typeof startSolver;

function startSolver(getWeights: () => Promise<Blob>): Solver {
  return proxy(createSolver({ download: async () => (await getWeights()).arrayBuffer() }));
}

expose(startSolver);
