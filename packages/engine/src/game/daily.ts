import { invalidArgument } from '../board/arguments.ts';
import type { GameOptions } from './types.ts';

/** The deal of a date. Every release must deal the same, so nothing is left to a default. */
export function dailyDeal(date: string): GameOptions {
  // A day that a month lacks would be carried into the next.
  if (
    typeof date !== 'string' ||
    !/^\d{4}-/.test(date) ||
    new Date(date).toJSON()?.slice(0, 10) !== date
  ) {
    throw invalidArgument('a daily deal’s date', 'a day such as 2026-03-14', date);
  }
  const seed = Number(date.replaceAll('-', ''));
  return { rules: '2048', size: 4, goal: 2048, fourRate: 0.1, spawner: 'random', seed };
}
