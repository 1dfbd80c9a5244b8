import type { Records } from '../../store/records.ts';
import { RESULTS } from '../formats.ts';
import type { Matches } from '../types.ts';

/** How the runs of one endgame have gone. */
export interface EndgameRecord {
  readonly runs: number;
  readonly last: Matches;
  readonly longestStreak: number;
}

/** By the endgames' ids. */
export async function readEndgameRecords(records: Records): Promise<Map<string, EndgameRecord>> {
  const byId = new Map<string, EndgameRecord>();
  const results = (await records.read(RESULTS)) ?? [];
  for (const result of results.toSorted((one, other) => one.at - other.at)) {
    if (result.kind !== 'endgame') continue;
    const { id, scored, matched, longestStreak } = result;
    const before = byId.get(id);
    byId.set(id, {
      runs: (before?.runs ?? 0) + 1,
      last: { scored, matched, longestStreak },
      longestStreak: Math.max(before?.longestStreak ?? 0, longestStreak),
    });
  }
  return byId;
}
