import type { Board } from '@kibitz/engine';
import { type Clock, dayOf } from '../../model/clock.ts';
import { writeRecord } from '../../store/format.ts';
import { appendToLog, readLog } from '../../store/log.ts';
import { GuardedStore } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { COUNTS, PUZZLE_EVENT, QUEUE, type QueueEntry, type Tally } from '../formats.ts';
import { COUNTS_NAME, PUZZLES_FOLDER, puzzleKeyOf, puzzleName, QUEUE_NAME } from '../names.ts';
import type { Puzzle, PuzzleCounts, PuzzleEvent } from '../types.ts';
import { dueDay, isAhead, type Standing, standingAfter } from './schedule.ts';
import { keyOf } from './symmetry.ts';

export interface StoredPuzzle extends Standing {
  readonly key: string;
  readonly puzzle: Puzzle;
  /** When its log last grew. */
  readonly changedAt: number;
}

type Queue = ReadonlyMap<string, QueueEntry>;

const NO_PUZZLES: PuzzleCounts = { total: 0, due: 0, learned: 0, nextIn: undefined };

/**
 * Each puzzle is a log of its own, which is the truth. The queue and the counts spare reading them
 * all, and are mended from them. Throws where the store does.
 */
export class Puzzles {
  readonly #records: GuardedStore;
  readonly #clock: Clock;
  /** The queue's last update, which the next one waits for. */
  #updating: Promise<unknown> = Promise.resolve();

  constructor(records: GuardedStore, clock: Clock) {
    this.#records = records;
    this.#clock = clock;
  }

  find(board: Board): Promise<StoredPuzzle | undefined> {
    return this.#read(keyOf(board));
  }

  /** A position that is a puzzle already, even a dropped one, is left as it is. */
  async add(...puzzles: readonly Puzzle[]): Promise<void> {
    for (const puzzle of puzzles) {
      if (await this.find(puzzle.board)) continue;
      await this.#append(keyOf(puzzle.board), { kind: 'made', at: this.#clock.now(), puzzle });
    }
    await this.update();
  }

  /** Notes an answer, or that a puzzle is dropped or kept after all, and gives its new standing. */
  async note(
    key: string,
    kind: Exclude<PuzzleEvent['kind'], 'made'>,
  ): Promise<StoredPuzzle | undefined> {
    const before = await this.#read(key);
    if (!before) return undefined;
    // A clock that was set back must not put this before what it follows.
    const clock = this.#clock.now();
    const at = Math.max(clock, before.changedAt + 1);
    await this.#append(key, at === clock ? { kind, at } : { kind, at, clock });
    await this.update(key);
    return this.#read(key);
  }

  /** The keys of the puzzles that are due, the longest due first. */
  async due(): Promise<string[]> {
    const today = dayOf(this.#clock.now());
    return [...(await this.update())]
      .flatMap(([key, entry]) => (entry ? [{ key, due: dueDayOf(entry, today) }] : []))
      .filter(({ due }) => due <= today)
      .sort((one, other) => one.due - other.due)
      .map(({ key }) => key);
  }

  /** Undefined if another window has answered or dropped it meanwhile, or it is damaged. */
  async readIfDue(key: string): Promise<StoredPuzzle | undefined> {
    const stored = await this.#read(key);
    const today = dayOf(this.#clock.now());
    if (stored && !stored.dropped && dueDay(stored, today) <= today) return stored;
    await this.update(key);
    return undefined;
  }

  /** Reads one small file, however many puzzles there are. */
  async counts(): Promise<PuzzleCounts> {
    const today = dayOf(this.#clock.now());
    const stored = await this.#records.readRecord(COUNTS_NAME, COUNTS);
    const { learned, dueByDay } =
      stored && !isAhead(stored.latest, today) ? stored : tallyOf(await this.update(), today);
    const sum = (days: Tally['dueByDay']): number => days.reduce((all, [, n]) => all + n, 0);
    const later = dueByDay.find(([day]) => day > today);
    const due = sum(dueByDay.filter(([day]) => day <= today));
    return { total: sum(dueByDay), due, learned, nextIn: later && later[0] - today };
  }

  /** Brings the queue and the counts into line with the logs that exist, and with one that changed. */
  update(changed?: string): Promise<Queue> {
    const updated = this.#updating.then(() => this.#update(changed));
    this.#updating = updated.catch(() => {});
    return updated;
  }

  async #update(changed: string | undefined): Promise<Queue> {
    const { store } = this.#records;
    const stored = await this.#records.readRecord(QUEUE_NAME, QUEUE);
    const known = new Map<string, QueueEntry | undefined>(Object.entries(stored?.puzzles ?? {}));
    const keys = (await store.list(PUZZLES_FOLDER)).flatMap((name) => puzzleKeyOf(name) ?? []);
    const unread = keys.filter((key) => !known.has(key) || key === changed);
    await Promise.all(unread.map(async (key) => known.set(key, entryOf(await this.#read(key)))));
    const queue = new Map<string, QueueEntry>();
    for (const key of keys) {
      const entry = known.get(key);
      if (entry !== undefined) queue.set(key, entry);
    }
    if (queue.size === 0 && !stored) return queue;
    const texts = [
      [QUEUE_NAME, writeRecord(QUEUE, { puzzles: Object.fromEntries(queue) })],
      [COUNTS_NAME, writeRecord(COUNTS, tallyOf(queue))],
    ];
    for (const [name, text] of texts) {
      if ((await store.read(name))?.text !== text) await store.write(name, text);
    }
    return queue;
  }

  async #read(key: string): Promise<StoredPuzzle | undefined> {
    const events = await readLog(this.#records, puzzleName(key), PUZZLE_EVENT);
    const made = events.find((event) => event.kind === 'made');
    const changedAt = Math.max(...events.map(({ at }) => at));
    return made && { key, puzzle: made.puzzle, changedAt, ...standingAfter(events) };
  }

  #append(key: string, event: PuzzleEvent): Promise<void> {
    return appendToLog(this.#records, puzzleName(key), PUZZLE_EVENT, event);
  }
}

function entryOf(stored: StoredPuzzle | undefined): QueueEntry | undefined {
  return stored && (stored.dropped ? null : [stored.due, stored.learned, stored.since]);
}

function dueDayOf([due, , since]: NonNullable<QueueEntry>, today: number): number {
  return dueDay({ due, since }, today);
}

/** The one that is stored is for no day, since the clock may be wrong. */
function tallyOf(queue: Queue, today = Infinity): Tally {
  const entries = [...queue.values()].filter((entry) => entry !== null);
  const days = new Map<number, number>();
  for (const entry of entries) {
    const due = dueDayOf(entry, today);
    days.set(due, (days.get(due) ?? 0) + 1);
  }
  return {
    learned: entries.filter(([, learned]) => learned).length,
    latest: entries.reduce((latest, [, , since]) => Math.max(latest, since), 0),
    dueByDay: [...days].sort(([one], [other]) => one - other),
  };
}

/** For a screen that only mentions the puzzles. A store that fails has none. */
export function readPuzzleCounts(store: Store, clock: Clock): Promise<PuzzleCounts> {
  const records = new GuardedStore(store, { unreadable() {}, unreachable() {} });
  return new Puzzles(records, clock).counts().catch(() => NO_PUZZLES);
}
