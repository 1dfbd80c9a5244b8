import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import type { PuzzleEvent } from './types.ts';

const DAY = 86_400_000;
/** A puzzle counts as learned once it need not come back for so many days. */
const LEARNED_FROM = 21;
const LONGEST_WAIT = 365;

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

/**
 * A puzzle is due from the day that it is made or missed until it is solved. FSRS then sets the
 * wait, from the first answer of each day: a second try has just seen the solution.
 */
export function standingAfter(events: readonly PuzzleEvent[]): Standing {
  const scheduler = fsrs({ learning_steps: [], relearning_steps: [] });
  // A restore adds its lines at the end, whenever they were written.
  const inOrder = events.toSorted((one, other) => one.at - other.at);
  const answers = inOrder.filter(({ kind }) => kind === 'solved' || kind === 'missed');
  let card = createEmptyCard();
  let [day, wait] = [dayOf(inOrder[0].at), 0];
  for (const { kind, at } of answers) {
    const isFirstTry = card.reps === 0 || dayOf(at) > day;
    const isSolved = kind === 'solved';
    day = Math.max(day, dayOf(at));
    if (isFirstTry)
      card = scheduler.next(card, day * DAY, isSolved ? Rating.Good : Rating.Again).card;
    if (!isSolved) wait = 0;
    else wait = isFirstTry ? Math.min(card.scheduled_days, LONGEST_WAIT) : Math.max(wait, 1);
  }
  const last = inOrder.findLast(({ kind }) => kind === 'dropped' || kind === 'kept');
  return {
    due: day + wait,
    learned: wait >= LEARNED_FROM,
    answers: answers.length,
    dropped: last?.kind === 'dropped',
  };
}
