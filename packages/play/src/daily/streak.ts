import { DAY, dayOf, MINUTE, zoneAt } from '../model/clock.ts';
import type { Day } from '../model/types.ts';

/** Summer time skips no date. */
const SUMMER_SHIFT = 60;

export interface Streak {
  readonly current: number;
  readonly longest: number;
}

/** The date on this machine's calendar. */
export function dayAt(time: number): Day {
  return { date: dateAt(dayOf(time) * DAY), zone: zoneAt(time) };
}

/** The date in UTC. */
export function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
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
