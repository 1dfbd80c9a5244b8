import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import type { PuzzleEvent } from './types.ts';

const DAY = 86_400_000;
/** A puzzle counts as learned once it need not come back for so many days. */
const LEARNED_FROM = 21;
const LONGEST_INTERVAL = 365;

export interface Standing {
  readonly due: number;
  readonly learned: boolean;
  readonly answers: number;
  readonly dropped: boolean;
}

/** Days since 1970, by the player's own calendar. */
export function dayOf(time: number): number {
  return Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / DAY);
}

/** A puzzle is due on the day that it is made or missed, and else when FSRS says. */
export function standingAfter(events: readonly PuzzleEvent[]): Standing {
  const scheduler = fsrs({ learning_steps: [], relearning_steps: [] });
  // A restore adds its lines at the end, whenever they were written.
  const inOrder = events.toSorted((one, other) => one.at - other.at);
  let card = createEmptyCard();
  let [day, interval, dropped] = [dayOf(inOrder[0].at), 0, false];
  for (const { kind, at } of inOrder) {
    if (kind === 'dropped' || kind === 'kept') dropped = kind === 'dropped';
    if (kind !== 'solved' && kind !== 'missed') continue;
    day = dayOf(at);
    card = scheduler.next(card, day * DAY, kind === 'solved' ? Rating.Good : Rating.Again).card;
    interval = kind === 'solved' ? Math.min(card.scheduled_days, LONGEST_INTERVAL) : 0;
  }
  return { due: day + interval, learned: interval >= LEARNED_FROM, answers: card.reps, dropped };
}
