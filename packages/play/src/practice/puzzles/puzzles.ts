import type { Board } from '@kibitz/engine';
import { type Clock, dayOf } from '../../model/clock.ts';
import type { Records } from '../../store/records.ts';
import { readSummaries } from '../../store/summaries.ts';
import { PUZZLE, PUZZLE_INDEX } from '../formats.ts';
import type { Puzzle, PuzzleCounts, PuzzleEvent } from '../types.ts';
import { dueDay, type Standing, standingAfter } from './schedule.ts';
import { keyOf } from './symmetry.ts';

export interface StoredPuzzle extends Standing {
  readonly key: string;
  readonly puzzle: Puzzle;
  /** When its log last grew. */
  readonly changedAt: number;
}

/** So many puzzles are asked of a player in a day, and in a round. */
export const DAILY_SHARE = 5;

export const NO_PUZZLES: PuzzleCounts = {
  total: 0,
  due: 0,
  today: 0,
  solved: 0,
  learned: 0,
  nextIn: undefined,
};

/** Each puzzle is a log of its own. Throws where the store does. */
export class Puzzles {
  readonly records: Records;
  readonly clock: Clock;

  constructor(records: Records, clock: Clock) {
    this.records = records;
    this.clock = clock;
  }

  find(board: Board): Promise<StoredPuzzle | undefined> {
    return this.#read(keyOf(board));
  }

  /** A position that is a puzzle already, even a dropped one, is left as it is. */
  async add(puzzle: Puzzle): Promise<void> {
    if (await this.find(puzzle.board)) return;
    await this.records.add(
      PUZZLE,
      { kind: 'made', at: this.clock.now(), puzzle },
      keyOf(puzzle.board),
    );
  }

  /** Notes an answer, or that a puzzle is dropped or kept after all, and gives its new standing. */
  async note(
    key: string,
    kind: Exclude<PuzzleEvent['kind'], 'made'>,
  ): Promise<StoredPuzzle | undefined> {
    const before = await this.#read(key);
    if (!before) return undefined;
    // A clock that was set back must not put this before what it follows.
    const clock = this.clock.now();
    const at = Math.max(clock, before.changedAt + 1);
    await this.records.add(PUZZLE, at === clock ? { kind, at } : { kind, at, clock }, key);
    return this.#read(key);
  }

  /** The keys of the puzzles that are due, the longest due first. */
  async due(): Promise<string[]> {
    return (await this.#queue()).filter(({ wait }) => wait <= 0).map(({ key }) => key);
  }

  /** Undefined if another window has answered or dropped it meanwhile, or it is damaged. */
  async readIfDue(key: string): Promise<StoredPuzzle | undefined> {
    const stored = await this.#read(key);
    const today = dayOf(this.clock.now());
    return stored && !stored.dropped && dueDay(stored, today) <= today ? stored : undefined;
  }

  async counts(): Promise<PuzzleCounts> {
    const queue = await this.#queue();
    const due = queue.filter(({ wait }) => wait <= 0).length;
    // A right answer sets a wait, which begins on the day of the answer.
    const solved = queue.filter((entry) => entry.due > entry.since);
    const solvedToday = solved.filter(({ since }) => since === dayOf(this.clock.now())).length;
    return {
      total: queue.length,
      due,
      today: Math.max(0, Math.min(due, DAILY_SHARE - solvedToday)),
      solved: solved.length,
      learned: queue.filter(({ learned }) => learned).length,
      nextIn: queue.find(({ wait }) => wait > 0)?.wait,
    };
  }

  /** The puzzles that are not dropped, by the days left until each is due. */
  async #queue(): Promise<
    (Pick<StoredPuzzle, 'key' | 'since' | 'due' | 'learned'> & { wait: number })[]
  > {
    const entries = await readSummaries(this, PUZZLE_INDEX, async (key, stamp) => {
      const stored = await this.#read(key);
      if (!stored) return undefined;
      const { since, due, learned, dropped } = stored;
      return [key, stamp, dropped ? null : { key, since, due, learned }];
    });
    const today = dayOf(this.clock.now());
    return entries
      .flatMap((entry) => (entry ? [{ ...entry, wait: dueDay(entry, today) - today }] : []))
      .sort((one, other) => one.wait - other.wait);
  }

  async #read(key: string): Promise<StoredPuzzle | undefined> {
    const { data: events = [] } = await this.records.open(PUZZLE, key);
    const made = events.find((event) => event.kind === 'made');
    const changedAt = Math.max(...events.map(({ at }) => at));
    return made && { key, puzzle: made.puzzle, changedAt, ...standingAfter(events) };
  }
}
