import type { Day } from '../model/clock.ts';
import { day } from '../store/fields.ts';
import { log } from '../store/format.ts';

/** The games say the same, but erasing one must break no streak. */
export const EARNED_DAYS = log<Day>({
  title: 'The record of your daily deals',
  name: 'daily.jsonl',
  versions: [day],
});
