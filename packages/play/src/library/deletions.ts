import { type Clock, DAY } from '../model/clock.ts';
import { DELETION, writeRecord } from '../store/format.ts';
import { DELETED_FOLDER, deletionName, ownerOf } from '../store/names.ts';
import type { GuardedStore } from '../store/records.ts';
import type { WriteQueue } from '../store/write-queue.ts';

/** How long a deleted game can be brought back. */
export const DAYS_KEPT = 30;

/** Which games are deleted. A deleted game stays whole in the store until it is erased. */
export class Deletions {
  /** Changes that the store has yet to take: a full disk must not prevent making room. */
  readonly #unwritten = new Map<string, number | undefined>();
  readonly #records: GuardedStore;
  readonly #queue: WriteQueue;
  readonly #clock: Clock;

  constructor(records: GuardedStore, queue: WriteQueue, clock: Clock) {
    this.#records = records;
    this.#queue = queue;
    this.#clock = clock;
  }

  /** When each game was deleted. */
  async read(): Promise<ReadonlyMap<string, number | undefined>> {
    const records = this.#records;
    const times = new Map<string, number | undefined>();
    for (const name of (await records.attempt(() => records.store.list(DELETED_FOLDER))) ?? []) {
      const id = ownerOf(name);
      if (id) times.set(id, (await records.readRecord(deletionName(id), DELETION))?.deletedAt);
    }
    return new Map([...times, ...this.#unwritten]);
  }

  /** Marks a game as deleted at a time, or as not deleted. */
  set(id: string, deletedAt: number | undefined): void {
    const { store } = this.#records;
    const name = deletionName(id);
    this.#unwritten.set(id, deletedAt);
    this.#queue.add(name, async () => {
      if (deletedAt === undefined) await store.remove(name);
      else await store.write(name, writeRecord(DELETION, { deletedAt }));
      if (this.#unwritten.get(id) === deletedAt) this.#unwritten.delete(id);
    });
  }

  hasExpired(deletedAt: number): boolean {
    return this.#clock.now() - deletedAt > DAYS_KEPT * DAY;
  }
}
