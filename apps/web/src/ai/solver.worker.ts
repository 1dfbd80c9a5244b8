import { createSolver, type DataSupply, type Solver } from '@kibitz/play';
import { expose, proxy } from 'comlink';

export type StartSolver = typeof startSolver;

/**
 * The page fetches and caches the data for all workers. A blob crosses over without a copy.
 * With no `fetchData`, the solver makes do with what is cached.
 */
function startSolver(
  readCached: (file: string) => Promise<Blob | undefined>,
  fetchData?: DataSupply['fetch'],
): Solver {
  const read: DataSupply['read'] = async (file) => (await readCached(file))?.arrayBuffer();
  const fetch: DataSupply['fetch'] = fetchData && ((file, why) => fetchData(file, why));
  return proxy(createSolver({ supply: { read, fetch } }));
}

expose(startSolver);
