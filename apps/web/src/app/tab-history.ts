import type { SavedLayer } from './saved-layers.ts';

const VERSION = 1;

/** What `history.state` holds. */
interface Entry {
  readonly kibitz: typeof VERSION;
  /** Shared by the entries from one opening of the page, or one link, to the next. */
  readonly visit: string;
  readonly layers: readonly SavedLayer[];
}

/** What a visit notes in sessionStorage, which unlike its entries can be changed at any time. */
export interface VisitNotes {
  readonly gameId?: string | undefined;
  /** The page that last showed it, which may have left writes unfinished. */
  readonly pageId?: string;
  /** Where the browser is on its way back to. A reload would call that off. */
  readonly heading?: readonly SavedLayer[] | undefined;
}

const randomId = (): string => Math.random().toString(36).slice(2, 6);

function entryIn(state: Entry | null): Entry | undefined {
  return state?.kibitz === VERSION && Array.isArray(state.layers) ? state : undefined;
}

/** Keeps one entry in the tab's history for the game, and one for each layer over it. */
export class TabHistory {
  /** Tells this loading of the page from any other. */
  readonly pageId = randomId();
  #entry: Entry;
  #wanted: readonly SavedLayer[] | undefined;
  #goingBack = false;

  constructor() {
    this.#entry = (location.hash ? undefined : entryIn(history.state)) ?? this.#newEntry();
  }

  get layers(): readonly SavedLayer[] {
    return this.notes.heading ?? this.#entry.layers;
  }

  get notes(): VisitNotes {
    try {
      return Object(JSON.parse(sessionStorage.getItem(this.#notesKey) ?? '{}'));
    } catch {
      return {};
    }
  }

  note(notes: VisitNotes): void {
    try {
      const all = { ...this.notes, ...notes, pageId: this.pageId };
      sessionStorage.setItem(this.#notesKey, JSON.stringify(all));
    } catch {
      // A reload then resumes the game last played in any tab.
    }
  }

  /** Takes over the entry that a link has made. */
  beginVisit(): void {
    this.#goingBack = false;
    this.#entry = this.#newEntry();
  }

  /** Hears the player go back or forward. */
  listen(onArrival: (changedVisit: boolean) => void): void {
    addEventListener('popstate', ({ state }) => {
      const entry = entryIn(state);
      if (!entry) return;
      const changedVisit = entry.visit !== this.#entry.visit;
      const expected = this.#goingBack && !changedVisit;
      this.#entry = entry;
      this.#goingBack = false;
      this.note({ heading: undefined });
      if (expected && this.#wanted) this.show(this.#wanted);
      else onArrival(changedVisit);
    });
  }

  /** Going back takes time, so the rest of a change waits until the browser is there. */
  show(layers: readonly SavedLayer[]): void {
    this.#wanted = layers;
    const depth = this.#entry.layers.length;
    if (this.#goingBack || layers.length < depth) {
      this.note({ heading: layers });
      if (!this.#goingBack) history.go(layers.length - depth);
      this.#goingBack = true;
      return;
    }
    if (this.notes.heading) this.note({ heading: undefined });
    try {
      for (let length = depth; length <= layers.length; length++) {
        const entry = { ...this.#entry, layers: layers.slice(0, length) };
        // A link is followed once, so that a reload resumes its game and does not start it over.
        history[length > depth ? 'pushState' : 'replaceState'](entry, '', addressWithoutLink());
        this.#entry = entry;
      }
    } catch {
      // Safari limits how fast history may change. The next change catches up.
    }
  }

  get #notesKey(): string {
    return `kibitz.visit.v${VERSION}.${this.#entry.visit}`;
  }

  #newEntry(): Entry {
    return { kibitz: VERSION, visit: randomId(), layers: [] };
  }
}

function addressWithoutLink(): string {
  return location.pathname + location.search;
}
