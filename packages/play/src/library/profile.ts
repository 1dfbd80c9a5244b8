import type { Clock } from '../model/clock.ts';
import { bestLike, bestOf } from '../model/scores.ts';
import type { BestScore, Settings } from '../model/types.ts';
import type { Records } from '../store/records.ts';
import type { WriteQueue } from '../store/write-queue.ts';
import { BEST_SCORES, mapValues, SETTINGS, type StoredSettings } from './formats.ts';

/** The player's best scores and settings, merged at each write with those of other windows. */
export class Profile {
  scores: readonly BestScore[] = [];
  #changedSettings: StoredSettings = {};
  readonly #records: Records;
  readonly #queue: WriteQueue;
  readonly #clock: Clock;

  constructor(records: Records, queue: WriteQueue, clock: Clock) {
    this.#records = records;
    this.#queue = queue;
    this.#clock = clock;
  }

  /** Takes up the stored scores, and stores any that they lack. Says whether there were any. */
  async readScores(ofGames: readonly BestScore[] = []): Promise<boolean> {
    const stored = (await this.#records.read(BEST_SCORES))?.scores;
    this.scores = bestOf([...this.scores, ...ofGames, ...(stored ?? [])]);
    if (beatsAny(this.scores, stored ?? [])) this.#saveScores();
    return stored !== undefined;
  }

  recordScores(scores: readonly BestScore[]): void {
    if (!beatsAny(scores, this.scores)) return;
    this.scores = bestOf([...this.scores, ...scores]);
    this.#saveScores();
  }

  async readSettings(): Promise<Partial<Settings>> {
    const stored = { ...(await this.#records.read(SETTINGS)), ...this.#changedSettings };
    return mapValues(stored, (changed) => changed?.[1]);
  }

  saveSettings(changes: Partial<Settings>): void {
    const dated = mapValues(changes, (value) => [this.#clock.now(), value]);
    this.#changedSettings = { ...this.#changedSettings, ...dated };
    this.#queue.add(SETTINGS, async () => {
      const changed = this.#changedSettings;
      await this.#records.update(SETTINGS, (stored) => withChanges(stored ?? {}, changed));
      if (this.#changedSettings === changed) this.#changedSettings = {};
    });
  }

  #saveScores(): void {
    this.#queue.add(BEST_SCORES, () =>
      this.#records.update(BEST_SCORES, (stored) => {
        this.scores = bestOf([...this.scores, ...(stored?.scores ?? [])]);
        return { scores: this.scores };
      }),
    );
  }
}

/** A change is dated after the choice that it replaces, so that it wins even by a wrong clock. */
function withChanges(stored: StoredSettings, changed: StoredSettings): StoredSettings {
  const dated = Object.entries(changed).map(([name, change]) => {
    const [at, value] = change ?? [0, undefined];
    const [before = -1] = stored[name as keyof Settings] ?? [];
    return [name, [Math.max(at, before + 1), value]];
  });
  return { ...stored, ...Object.fromEntries(dated) };
}

function beatsAny(scores: readonly BestScore[], records: readonly BestScore[]): boolean {
  return scores.some((entry) => entry.score > bestLike(records, entry));
}
