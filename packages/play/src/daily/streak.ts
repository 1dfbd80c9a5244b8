import { DAY, type Day, MINUTE } from '../model/clock.ts';

/** Summer time skips no date. */
const SUMMER_SHIFT = 60;

export interface Streak {
  readonly current: number;
  readonly longest: number;
}

/** Whether no date was missed between two days. Going east, a player may never see one. */
function follows(earlier: Day, later: Day): boolean {
  const shift = later.zone - earlier.zone;
  const skipped = shift > SUMMER_SHIFT ? Math.ceil((shift * MINUTE) / DAY) : 0;
  return (Date.parse(later.date) - Date.parse(earlier.date)) / DAY <= 1 + skipped;
}

/** `days` are in order. A run that ends after today stands, since the clock has been set back. */
export function streakOf(days: readonly Day[], today: Day): Streak {
  let [run, current, longest] = [0, 0, 0];
  for (const [index, day] of days.entries()) {
    run = index > 0 && follows(days[index - 1], day) ? run + 1 : 1;
    longest = Math.max(longest, run);
    if (follows(day, today)) current = Math.max(current, run);
  }
  return { current, longest };
}
