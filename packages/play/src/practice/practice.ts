import { practiceText } from '../catalogue/en/practice.ts';
import { Records } from '../store/records.ts';
import { Puzzles } from './puzzles/puzzles.ts';
import type { PracticeOptions } from './types.ts';

/** What every kind of practice works with. */
export interface Practice extends PracticeOptions {
  readonly records: Records;
  readonly puzzles: Puzzles;
}

export function createPractice(options: PracticeOptions): Practice {
  const { store, clock, warn } = options;
  const records = new Records(store, {
    unreadable: warn,
    unreachable: (problem) => warn(practiceText.unreachable({ cause: problem })),
  });
  return { ...options, records, puzzles: new Puzzles(records, clock) };
}
