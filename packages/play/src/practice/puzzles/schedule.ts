import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { DAY, dayOf } from '../../model/clock.ts';
import type { PuzzleEvent } from '../types.ts';

/** A puzzle counts as learned once it need not come back for so many days. */
const LEARNED_FROM = 21;
const LONGEST_WAIT = 365;

export interface Standing {
  /** The day on which its wait began, and that on which it ends. */
  readonly since: number;
  readonly due: number;
  readonly learned: boolean;
  readonly answers: number;
  readonly dropped: boolean;
}

/** Whether the clock has been set back since a day. Travel alone can take it back by one. */
function isAhead(day: number, today: number): boolean {
  return day > today + 1;
}

/** A wait that began under a clock set far ahead might last for years, so it is over. */
export function dueDay({ since, due }: Pick<Standing, 'since' | 'due'>, today: number): number {
  return isAhead(since, today) ? today : due;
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
  for (const { kind, at, clock = at } of answers) {
    const today = dayOf(clock);
    if (isAhead(day, today)) {
      [day, wait] = [today, 0];
      card = { ...card, last_review: new Date(day * DAY) };
    }
    const isFirstTry = card.reps === 0 || today > day;
    const isSolved = kind === 'solved';
    day = Math.max(day, today);
    if (isFirstTry)
      card = scheduler.next(card, day * DAY, isSolved ? Rating.Good : Rating.Again).card;
    if (!isSolved) wait = 0;
    else wait = isFirstTry ? Math.min(card.scheduled_days, LONGEST_WAIT) : Math.max(wait, 1);
  }
  const last = inOrder.findLast(({ kind }) => kind === 'dropped' || kind === 'kept');
  return {
    since: day,
    due: day + wait,
    learned: wait >= LEARNED_FROM,
    answers: answers.length,
    dropped: last?.kind === 'dropped',
  };
}
