import type { Referee } from '@kibitz/engine';
import type { Clock } from '../model/clock.ts';
import { messageOf } from '../model/errors.ts';
import { type ReadEvents, Records } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { WriteQueue } from '../store/write-queue.ts';
import { Library, type LibraryParts } from './library.ts';
import { Profile } from './profile.ts';

export interface SavingEvents extends ReadEvents {
  /** With the cause when saving starts to fail, and without when it works again. */
  health?(problem: string | undefined): void;
  saved?: LibraryParts['onSaved'];
}

/** All that is kept between runs, written through one queue. */
export interface Saving extends LibraryParts {
  readonly library: Library;
}

export function createSaving(
  { engine, store, clock }: { engine: Referee; store: Store; clock: Clock },
  events: SavingEvents,
): Saving {
  const records = new Records(store, events);
  const queue = new WriteQueue(clock, (failure) =>
    events.health?.(failure && messageOf(failure.error)),
  );
  const profile = new Profile(records, queue, clock);
  const parts = { engine, clock, records, queue, profile, onSaved: events.saved };
  return { ...parts, library: new Library(parts) };
}
