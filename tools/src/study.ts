import {
  createStudy,
  createWasmCore,
  DataStore,
  type Study,
  sourcesFrom,
} from '@kibitz/engine/internal';
import { dataPath } from './data-files.ts';

/** The coach's own view of positions, which has more than the engine's results show. */
export async function openStudy(): Promise<Study> {
  const core = await createWasmCore();
  return createStudy(core, new DataStore(core, sourcesFrom(dataPath(''))));
}
