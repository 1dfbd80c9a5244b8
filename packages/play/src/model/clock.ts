/** In milliseconds. */
export const DAY = 86_400_000;
export const MINUTE = 60_000;

/** The minutes by which the player's clock is ahead of UTC. */
function zoneAt(time: number): number {
  return 0 - new Date(time).getTimezoneOffset();
}

/** Days since 1970, by the player's own calendar. */
export function dayOf(time: number): number {
  return Math.floor((time + zoneAt(time) * MINUTE) / DAY);
}

/** A date on a player's calendar. */
export interface Day {
  /** `2026-03-14`. */
  readonly date: string;
  /** The time zone, in minutes east of UTC. */
  readonly zone: number;
}

export function dayAt(time: number): Day {
  return { date: utcDateAt(dayOf(time) * DAY), zone: zoneAt(time) };
}

export function utcDateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Runs `task` later, and returns a function that calls it off. */
  after(delay: number, task: () => void): () => void;
}

// Every host has these, but the standard library that this package is checked against does not.
declare function setTimeout(task: () => void, delay: number): unknown;
declare function clearTimeout(timer: unknown): void;

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delay, task) {
    const timer = setTimeout(task, delay);
    return () => clearTimeout(timer);
  },
};
