import type { Records } from '../../store/records.ts';
import { RESULTS } from '../formats.ts';
import type { Result } from '../types.ts';

/** One run of an endgame. `built` is set where it had a twin to build, and was played to its end. */
export type EndgameResult = Extract<Result, { kind: 'endgame' }>;

/** By the endgames' ids, each in order of play. A run that was finished and played on counts once. */
export async function readEndgameResults(records: Records): Promise<Map<string, EndgameResult[]>> {
  const byId = new Map<string, EndgameResult[]>();
  const results = (await records.read(RESULTS)) ?? [];
  for (const result of results.toSorted((one, other) => one.at - other.at)) {
    if (result.kind !== 'endgame') continue;
    const runs = byId.get(result.id) ?? [];
    if (result.seed !== undefined && runs.at(-1)?.seed === result.seed) runs.pop();
    runs.push(result);
    byId.set(result.id, runs);
  }
  return byId;
}
