import { addLines, gameFileName, gameIdOf, indexName, isLogName, type Store } from '@kibitz/play';

/** In localStorage, the one place that can be written to at once. Each page adds `.` and its id. */
const PREFIX = 'kibitz.outbox.v1';

interface Append {
  readonly kind: 'append';
  readonly name: string;
  readonly text: string;
  readonly stamp: number;
}

interface Write {
  readonly kind: 'write';
  readonly name: string;
  readonly text: string;
  /** What it replaces, if known. Should the store hold anything else, that is newer. */
  readonly before: string | undefined;
}

/** A change that the store may never have heard of. Making it twice does no harm. */
export type Change = Append | Write;

export function post(pageId: string, change: Change): void {
  const key = `${PREFIX}.${pageId}`;
  localStorage.setItem(key, JSON.stringify([...changesIn(localStorage.getItem(key)), change]));
}

/** Makes the changes that other pages left. If that fails, they wait for the next try. */
export async function deliver(store: Store): Promise<void> {
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      const posted = localStorage.getItem(key);
      await makeChanges(store, joinAppends(changesIn(posted)), key.slice(PREFIX.length + 1));
      if (localStorage.getItem(key) === posted) localStorage.removeItem(key);
    }
  } catch {
    // A store that fails here fails the game's first save too, which raises the notice.
  }
}

/** The game that a page's last moves became, if another tab had played on before them. */
export async function findOffshoot(
  store: Store,
  gameId: string,
  pageId: string,
): Promise<string | undefined> {
  const id = offshootId(gameId, pageId);
  try {
    return (await store.read(gameFileName(id))) && id;
  } catch {
    return undefined;
  }
}

function offshootId(gameId: string, pageId: string): string {
  return `${gameId}-${pageId || 'copy'}`;
}

async function makeChanges(store: Store, changes: Change[], pageId: string): Promise<void> {
  /** An entry goes with the save that it describes, and is dropped where there is none. */
  const entryNames = new Map<string, string | undefined>();
  for (const change of changes) {
    const { name, text } = change;
    if (isLogName(name)) await addLines(store, name, text);
    else if (change.kind === 'append') {
      const id = gameIdOf(name) ?? '';
      const landed = await append(store, change, id, offshootId(id, pageId));
      if (landed !== id) entryNames.set(indexName(id), landed && indexName(landed));
    } else if (entryNames.has(name)) {
      const moved = entryNames.get(name);
      if (moved) await store.append(moved, text, 0);
    } else if (change.before === undefined || change.before === (await store.read(name))?.text) {
      await store.write(name, text);
    }
  }
}

/** Gives the id of the save that now ends with the change, if one does. */
async function append(
  store: Store,
  change: Append,
  id: string,
  offshoot: string,
): Promise<string | undefined> {
  const { name, text, stamp } = change;
  const stored = (await store.read(name))?.text ?? '';
  const since = stored.slice(stamp);
  if (stored.length < stamp || (since !== text && since.startsWith(text))) return undefined;
  if (text.startsWith(since)) {
    const end = await store.append(name, text.slice(since.length), stored.length);
    return end === undefined ? append(store, change, id, offshoot) : id;
  }
  // A save is only ever added to, so its beginning is still what the page knew.
  await store.append(gameFileName(offshoot), stored.slice(0, stamp) + text, 0);
  return offshoot;
}

/** A later append must follow its page's earlier one, and never another tab's of the same length. */
function joinAppends(changes: readonly Change[]): Change[] {
  const joined: Change[] = [];
  for (const change of changes) {
    const at = joined.findIndex(
      (earlier) =>
        earlier.kind === 'append' &&
        change.kind === 'append' &&
        earlier.name === change.name &&
        earlier.stamp + earlier.text.length === change.stamp,
    );
    if (at < 0) joined.push(change);
    else joined[at] = { ...joined[at], text: joined[at].text + change.text };
  }
  return joined;
}

function changesIn(posted: string | null): Change[] {
  try {
    return JSON.parse(posted ?? '[]').filter(
      (change: Change) =>
        typeof change.name === 'string' &&
        typeof change.text === 'string' &&
        (change.kind === 'write' || change.stamp >= 0),
    );
  } catch {
    return [];
  }
}
