import type { Store } from '@kibitz/play';

/** In localStorage, the one place that can be written to at once. */
const KEY = 'kibitz.outbox.v1';

/** A change that the store may never have heard of. Making it twice does no harm. */
export type Change =
  | {
      readonly kind: 'append';
      readonly name: string;
      readonly text: string;
      readonly stamp: number;
    }
  | {
      readonly kind: 'write';
      readonly name: string;
      readonly text: string;
      /** What it replaces, if known. Should the store hold anything else, that is newer. */
      readonly before: string | undefined;
    };

export function post(change: Change): void {
  localStorage.setItem(KEY, JSON.stringify([...posted(), change]));
}

/** Makes the changes that earlier pages left. If that fails, they wait for the next page. */
export async function deliver(store: Store): Promise<void> {
  try {
    const changes = posted();
    for (const change of changes) {
      const { name, text } = change;
      if (change.kind === 'append') await store.append(name, text, change.stamp);
      else if (change.before === undefined || change.before === (await store.read(name))?.text) {
        await store.write(name, text);
      }
    }
    if (changes.length > 0) localStorage.removeItem(KEY);
  } catch {
    // A store that fails here fails the game's first save too, which raises the notice.
  }
}

function posted(): Change[] {
  return JSON.parse(localStorage.getItem(KEY) ?? '[]');
}
