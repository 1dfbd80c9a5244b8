import { gameFileName, gameIdOf, mergeLines, type Store } from '@kibitz/play';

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
export async function findCopy(
  store: Store,
  gameId: string,
  pageId: string,
): Promise<string | undefined> {
  const id = copyId(gameId, pageId);
  try {
    return (await store.read(gameFileName(id))) && id;
  } catch {
    return undefined;
  }
}

function copyId(gameId: string, pageId: string): string {
  return `${gameId}-${pageId || 'copy'}`;
}

async function makeChanges(store: Store, changes: Change[], pageId: string): Promise<void> {
  for (const change of changes) while (!(await make(store, change, pageId)));
}

/** False where another page came between, and it must be tried again. */
async function make(store: Store, change: Change, pageId: string): Promise<boolean> {
  const { name, text } = change;
  const stored = (await store.read(name))?.text;
  if (name.endsWith('.jsonl')) return store.replace(name, stored, mergeLines(stored ?? '', text));
  if (change.kind === 'write') {
    const isLatest = change.before === undefined || change.before === stored;
    return !isLatest || store.replace(name, stored, text);
  }
  const [known, since] = [stored?.slice(0, change.stamp) ?? '', stored?.slice(change.stamp) ?? ''];
  if (known.length < change.stamp || since.startsWith(text)) return true;
  if (text.startsWith(since)) return store.replace(name, stored, known + text);
  await store.replace(gameFileName(copyId(gameIdOf(name) ?? '', pageId)), undefined, known + text);
  return true;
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
