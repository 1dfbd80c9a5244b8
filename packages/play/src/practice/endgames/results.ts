import type { Records } from '../../store/records.ts';
import { RESULTS } from '../formats.ts';
import type { Result } from '../types.ts';

/** One run of an endgame. `built` is set where it had a twin to build, and was played to its end. */
export type EndgameResult = Extract<Result, { kind: 'endgame' }>;

/** By the endgames' ids, each in order of play. */
export async function readEndgameResults(records: Records): Promise<Map<string, EndgameResult[]>> {
  const byId = new Map<string, EndgameResult[]>();
  const results = (await records.read(RESULTS)) ?? [];
  for (const result of results.toSorted((one, other) => one.at - other.at)) {
    if (result.kind === 'endgame' && !byId.get(result.id)?.push(result))
      byId.set(result.id, [result]);
  }
  return byId;
}
