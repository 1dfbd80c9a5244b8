import type { Referee } from '@kibitz/engine';
import type { Clock } from '../model/clock.ts';
import { messageOf } from '../model/errors.ts';
import { bestLike, scoreOf, usualRules } from '../model/scores.ts';
import { GuardedStore, type ReadEvents } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { WriteQueue } from '../store/write-queue.ts';
import { Deletions } from './deletions.ts';
import { Library, type LibraryParts } from './library.ts';
import { Profile } from './profile.ts';

export interface SavingEvents extends ReadEvents {
  /** With the cause when saving starts to fail, and without when it works again. */
  health(problem: string | undefined): void;
  saved: LibraryParts['onSaved'];
}

/** All that is kept between runs, written through one queue. */
export interface Saving {
  readonly clock: Clock;
  readonly records: GuardedStore;
  readonly queue: WriteQueue;
  readonly profile: Profile;
  readonly library: Library;
  readonly deletions: Deletions;
}

export function createSaving(
  { engine, store, clock }: { engine: Referee; store: Store; clock: Clock },
  events: SavingEvents,
): Saving {
  const records = new GuardedStore(store, events);
  const queue = new WriteQueue(clock, (failure) =>
    events.health(failure && messageOf(failure.error)),
  );
  const profile = new Profile(records, queue);
  const library = new Library({
    engine,
    clock,
    records,
    queue,
    onSaved: events.saved,
    onUpgraded(game) {
      // Version 1 counted this score with the usual rules'. One above that record never counted.
      const score = scoreOf(game);
      const counted = bestLike(profile.scores, { ...score, ...usualRules(score) });
      if (score.score <= counted) profile.recordScore(score);
    },
  });
  const deletions = new Deletions(records, queue, clock);
  return { clock, records, queue, profile, library, deletions };
}
