import { SET_ASIDE_FOLDER, type Store, storageText } from '@kibitz/play';
import type { IDBPTransaction } from 'idb';
import { createConnection, type Schema } from './connection.ts';

const PAGE_LENGTH = 4096;

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Schema,
  ['tails', 'pages'],
  Mode
>;

/** Texts in IndexedDB. An append rewrites the tail alone, so its cost never grows. */
export function createBrowserStore(): Store {
  const connection = createConnection();

  async function attempt<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    const database = await connection.open();
    let transaction: Transaction<Mode> | undefined;
    try {
      transaction = database.transaction(['tails', 'pages'], mode);
      return (await Promise.all([work(transaction), transaction.done]))[0];
    } catch (error) {
      abandon(transaction);
      connection.drop(database);
      throw error;
    }
  }

  /** A browser closes the connection of a page in the background, so a fresh one gets a try. */
  const transact: typeof attempt = (mode, work) =>
    attempt(mode, work)
      .catch(() => attempt(mode, work))
      .catch((error) => {
        throw new Error(explain(error), { cause: error });
      });

  /** A transaction costs ten times a read, so reads that come together share one. */
  let waiting: { names: string[]; texts: Promise<(string | undefined)[]> } | undefined;

  async function readWaiting(names: string[]): Promise<(string | undefined)[]> {
    await undefined;
    waiting = undefined;
    return transact('readonly', (transaction) =>
      Promise.all(names.map((name) => readText(transaction, name))),
    );
  }

  return {
    async read(name) {
      const names = waiting?.names ?? [];
      waiting ??= { names, texts: readWaiting(names) };
      const place = names.push(name) - 1;
      const text = (await waiting.texts)[place];
      return text === undefined ? undefined : { text, stamp: text.length };
    },

    write: (name, text) =>
      transact('readwrite', (transaction) => writeText(transaction, name, text)),

    replace: (name, before, text) =>
      transact('readwrite', async (transaction) => {
        const isAsBefore = (await readText(transaction, name)) === before;
        if (isAsBefore) await writeText(transaction, name, text);
        return isAsBefore;
      }),

    append: (name, added, stamp) =>
      transact('readwrite', async (transaction) => {
        const { offset = 0, text = '' } = (await transaction.objectStore('tails').get(name)) ?? {};
        if (offset + text.length !== stamp) return undefined;
        await writeTail(transaction, name, offset, text + added);
        return stamp + added.length;
      }),

    list: (folder) =>
      transact('readonly', (transaction) =>
        transaction.objectStore('tails').getAllKeys(folder ? namesIn(folder) : undefined),
      ),

    stamps: (folder) =>
      transact('readonly', async (transaction) => {
        const store = transaction.objectStore('tails');
        const range = namesIn(folder);
        const [names, tails] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
        return new Map(
          names.map((name, at) => [name, { stamp: tails[at]?.offset + tails[at]?.text?.length }]),
        );
      }),

    remove: (name) => transact('readwrite', (transaction) => removeText(transaction, name)),

    setAside: (name) =>
      transact('readwrite', async (transaction) => {
        const tails = transaction.objectStore('tails');
        const text = (await readText(transaction, name)) ?? '';
        await tails.add({ offset: 0, text }, `${SET_ASIDE_FOLDER}/${Date.now()}/${name}`);
        return storageText.place();
      }),
  };
}

function namesIn(folder: string): IDBKeyRange {
  return IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);
}

function pagesOf(name: string): IDBKeyRange {
  return IDBKeyRange.bound([name, 0], [name, Infinity]);
}

async function readText(
  transaction: Transaction<IDBTransactionMode>,
  name: string,
): Promise<string | undefined> {
  const tail = await transaction.objectStore('tails').get(name);
  if (!tail?.offset) return tail?.text;
  return (await transaction.objectStore('pages').getAll(pagesOf(name))).join('') + tail.text;
}

async function writeText(
  transaction: Transaction<'readwrite'>,
  name: string,
  text: string,
): Promise<void> {
  await transaction.objectStore('pages').delete(pagesOf(name));
  await writeTail(transaction, name, 0, text);
}

/** A tail that has grown long becomes a page. */
async function writeTail(
  transaction: Transaction<'readwrite'>,
  name: string,
  offset: number,
  text: string,
): Promise<void> {
  const isFull = text.length >= PAGE_LENGTH;
  if (isFull) await transaction.objectStore('pages').put(text, [name, offset]);
  await transaction
    .objectStore('tails')
    .put(isFull ? { offset: offset + text.length, text: '' } : { offset, text }, name);
}

async function removeText(transaction: Transaction<'readwrite'>, name: string): Promise<void> {
  await transaction.objectStore('tails').delete(name);
  await transaction.objectStore('pages').delete(pagesOf(name));
}

/** Undoes what a failed transaction had already done. */
function abandon(transaction: { abort(): void } | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // The browser has aborted it already.
  }
}

function explain(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return storageText.full();
  if (name === 'TimeoutError') return storageText.silent();
  if (name === 'VersionError') return storageText.newer();
  return storageText.denied();
}
