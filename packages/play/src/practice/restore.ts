import type { Format } from '../store/format.ts';
import { mergeLog } from '../store/log.ts';
import type { GuardedStore } from '../store/records.ts';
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
