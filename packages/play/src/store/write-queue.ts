import type { Clock } from '../model/clock.ts';

/** What failed is tried again this often, and no more: each try may cost a whole game. */
const RETRY_DELAY = 3000;

type Failure = { readonly error: unknown };

/**
 * Writes one thing at a time, in order. A write that waits is replaced by a later one with the
 * same key, so a slow store falls no further behind than one write. A failed write is kept, and
 * tried again until it succeeds.
 */
export class WriteQueue {
  readonly #clock: Clock;
  readonly #onHealth: (failure: Failure | undefined) => void;
  readonly #waiting = new Map<unknown, () => Promise<void>>();
  readonly #failed = new Map<unknown, () => Promise<void>>();
  #draining: Promise<void> | undefined;
  #failing = false;
  #cancelRetry: (() => void) | undefined;

  /** `onHealth` is told when writes start to fail, and when all of them have succeeded again. */
  constructor(clock: Clock, onHealth: (failure: Failure | undefined) => void) {
    this.#clock = clock;
    this.#onHealth = onHealth;
  }

  add(key: unknown, write: () => Promise<void>): void {
    (this.#failed.has(key) ? this.#failed : this.#waiting).set(key, write);
    this.#draining ??= this.#drain();
  }

  /** Waits for the writes under way, and tries no failed one again. */
  async drained(): Promise<void> {
    await this.#draining;
  }

  /** Gives every write, failed or not, its try. */
  flush(): Promise<void> {
    this.#stopRetrying();
    for (const [key, write] of this.#failed) this.#waiting.set(key, write);
    this.#failed.clear();
    this.#draining ??= this.#drain();
    return this.#draining;
  }

  /** A last try, which leaves no timer to keep the program running. */
  async close(): Promise<void> {
    await this.flush();
    this.#stopRetrying();
  }

  #stopRetrying(): void {
    this.#cancelRetry?.();
    this.#cancelRetry = undefined;
  }

  async #drain(): Promise<void> {
    // Lets a burst of commands finish, so that it is saved in one write.
    await undefined;
    for (const [key, write] of this.#waiting) {
      this.#waiting.delete(key);
      try {
        await write();
      } catch (error) {
        // A later write that came meanwhile fails with it, so that no key is in both maps.
        this.#failed.set(key, this.#waiting.get(key) ?? write);
        this.#waiting.delete(key);
        this.#cancelRetry ??= this.#clock.after(RETRY_DELAY, () => void this.flush());
        this.#setHealth({ error });
      }
    }
    this.#draining = undefined;
    if (this.#failed.size === 0) this.#setHealth(undefined);
  }

  #setHealth(failure: Failure | undefined): void {
    if (this.#failing === Boolean(failure)) return;
    this.#failing = Boolean(failure);
    this.#onHealth(failure);
  }
}
