import type { Format } from '../saving/formats.ts';
import type { GuardedStore } from '../saving/guarded-store.ts';
import { mergeLog } from '../saving/log.ts';
import { PUZZLE_EVENT, RESULT } from './formats.ts';
import { COUNTS_NAME, puzzleKeyOf, QUEUE_NAME, RESULTS_NAME } from './names.ts';

export function isPracticeLog(name: string): boolean {
  return name === RESULTS_NAME || puzzleKeyOf(name) !== undefined;
}

/** Adds a backup's answers or results to those that are here. False where its text is damaged. */
export async function mergePracticeLog(
  records: GuardedStore,
  name: string,
  text: string,
): Promise<boolean> {
  const format: Format<unknown> = name === RESULTS_NAME ? RESULT : PUZZLE_EVENT;
  if (!(await mergeLog(records, name, format, text))) return false;
  for (const stale of [QUEUE_NAME, COUNTS_NAME]) await records.store.remove(stale);
  return true;
}
