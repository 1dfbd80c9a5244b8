import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

const DATABASE = 'kibitz';
/** Version 2 has the same shape. It shuts out an earlier release's tabs, which would set saves aside. */
const VERSION = 2;
/** A browser can leave a request to open unanswered for good, and the page must start anyway. */
const OPEN_TIMEOUT = 5000;
/** After a time-out calls fail at once for this long, or each would wait in its turn. */
const REST = 2000;

/** A text is its full pages, keyed by name and offset, and then a short tail. */
export interface Schema extends DBSchema {
  tails: { key: string; value: { offset: number; text: string } };
  pages: { key: [name: string, offset: number]; value: string };
}

type Database = IDBPDatabase<Schema>;

export interface Connection {
  open(): Promise<Database>;
  /** Closes it, so that the next `open` connects afresh. */
  drop(database: Database): void;
}

export function createConnection(): Connection {
  let opening: Promise<Database> | undefined;
  let current: Database | undefined;

  function forget(): void {
    opening = undefined;
    current = undefined;
  }

  function drop(database: Database): void {
    database.close();
    if (database === current) forget();
  }

  async function connect(): Promise<Database> {
    let late = false;
    const request = openDB<Schema>(DATABASE, VERSION, {
      upgrade(database, oldVersion) {
        if (oldVersion > 0) return;
        database.createObjectStore('tails');
        database.createObjectStore('pages');
      },
      blocking: () => void request.then(drop),
    });
    current = await new Promise<Database>((resolve, reject) => {
      request.then((database) => (late ? database.close() : resolve(database)), reject);
      setTimeout(() => {
        late = true;
        reject(new DOMException('', 'TimeoutError'));
      }, OPEN_TIMEOUT);
    });
    return current;
  }

  return {
    open() {
      opening ??= connect().catch((error: Error) => {
        if (error.name === 'TimeoutError') setTimeout(forget, REST);
        else forget();
        throw error;
      });
      return opening;
    },
    drop,
  };
}
