import { gameIdOf, type Store, type StoredText } from '@kibitz/play';
import { type Change, deliver, post } from './outbox.ts';

/**
 * A page that is closed or reloaded cannot wait for IndexedDB. From that moment this store answers
 * at once, so that saving runs to its end, and leaves the changes for the next page to make.
 * The stamps of `store` must be lengths.
 */
export function outlastPage(store: Store, pageId: string): Store {
  /** The texts last read or written, but for saves, and logs that have since been added to. */
  const seen = new Map<string, StoredText | undefined>();
  const unanswered = new Set<() => void>();
  let leaving = false;
  let hasPosted = false;
  let delivered = deliver(store);

  addEventListener('pagehide', () => {
    leaving = true;
    for (const answer of unanswered) answer();
    unanswered.clear();
  });
  addEventListener('pageshow', () => {
    // Another tab may have got in before what was posted, and a fresh start sorts that out.
    if (hasPosted) location.reload();
    else leaving = false;
  });

  function postpone(change: Change): void {
    post(pageId, change);
    hasPosted = true;
  }

  function ask<Result>(
    usually: () => Result | Promise<Result>,
    atOnce: () => Result,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      const answer = (): void => resolve(Promise.resolve().then(atOnce));
      if (leaving) return answer();
      unanswered.add(answer);
      delivered
        .then(usually)
        .then(resolve, reject)
        .finally(() => unanswered.delete(answer));
    });
  }

  /** A tab may have closed since this one opened. */
  function deliverAgain(): Promise<void> {
    delivered = delivered.then(() => deliver(store));
    return delivered;
  }

  return {
    ...store,
    list: (folder) => deliverAgain().then(() => store.list(folder)),
    stamps: (folder) => deliverAgain().then(() => store.stamps(folder)),
    async read(name) {
      const stored = await ask(
        () => store.read(name),
        () => seen.get(name),
      );
      if (!gameIdOf(name)) seen.set(name, stored);
      return stored;
    },
    async write(name, text) {
      await ask(
        () => store.write(name, text),
        () => postpone({ kind: 'write', name, text, before: seen.get(name)?.text }),
      );
      seen.set(name, { text, stamp: text.length });
    },
    async replace(name, before, text) {
      const isDone = await ask(
        () => store.replace(name, before, text),
        () => {
          postpone({ kind: 'write', name, text, before });
          return true;
        },
      );
      if (isDone && !gameIdOf(name)) seen.set(name, { text, stamp: text.length });
      return isDone;
    },
    append(name, text, stamp) {
      seen.delete(name);
      return ask(
        () => store.append(name, text, stamp),
        () => {
          postpone({ kind: 'append', name, text, stamp });
          return stamp + text.length;
        },
      );
    },
  };
}
