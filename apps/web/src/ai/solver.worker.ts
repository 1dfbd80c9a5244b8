import { createSolver, type DataSupply, type Solver } from '@kibitz/play';
import { expose, proxy } from 'comlink';

export type StartSolver = typeof startSolver;

/** The page fetches and caches the data for all workers. A blob crosses over without a copy. */
function startSolver(
  readCached: (file: string) => Promise<Blob | undefined>,
  fetchData: DataSupply['fetch'],
): Solver {
  const supply: DataSupply = {
    read: async (file) => (await readCached(file))?.arrayBuffer(),
    fetch: (file, why) => fetchData(file, why),
  };
  return proxy(createSolver({ supply }));
}

expose(startSolver);
