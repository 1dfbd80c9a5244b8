import { withScore } from '../model/scores.ts';
import type { BestScore, Settings } from '../model/types.ts';
import { BEST_SCORES, SETTINGS } from '../store/format.ts';
import { BEST_SCORES_NAME, SETTINGS_NAME } from '../store/names.ts';
import type { GuardedStore } from '../store/records.ts';
import type { WriteQueue } from '../store/write-queue.ts';

/** The player's best scores and settings, merged at each write with those of other windows. */
export class Profile {
  #scores: readonly BestScore[] = [];
  #changedSettings: Partial<Settings> = {};
  readonly #records: GuardedStore;
  readonly #queue: WriteQueue;

  constructor(records: GuardedStore, queue: WriteQueue) {
    this.#records = records;
    this.#queue = queue;
  }

  get scores(): readonly BestScore[] {
    return this.#scores;
  }

  async readScores(): Promise<void> {
    this.#merge(await this.#records.readRecord(BEST_SCORES_NAME, BEST_SCORES));
  }

  async readSettings(): Promise<Partial<Settings>> {
    const stored = await this.#records.readRecord(SETTINGS_NAME, SETTINGS);
    return { ...stored, ...this.#changedSettings };
  }

  recordScore(score: BestScore): void {
    const scores = withScore(this.#scores, score);
    if (scores === this.#scores) return;
    this.#scores = scores;
    this.#queue.add(BEST_SCORES_NAME, () =>
      this.#records.updateRecord(BEST_SCORES_NAME, BEST_SCORES, (stored) => {
        this.#merge(stored);
        return { scores: this.#scores };
      }),
    );
  }

  saveSettings(changes: Partial<Settings>): void {
    this.#changedSettings = { ...this.#changedSettings, ...changes };
    this.#queue.add(SETTINGS_NAME, async () => {
      const changed = this.#changedSettings;
      await this.#records.updateRecord(SETTINGS_NAME, SETTINGS, (old) => ({ ...old, ...changed }));
      if (this.#changedSettings === changed) this.#changedSettings = {};
    });
  }

  #merge(stored: { readonly scores: readonly BestScore[] } | undefined): void {
    this.#scores = this.#scores.reduce(withScore, stored?.scores ?? []);
  }
}
