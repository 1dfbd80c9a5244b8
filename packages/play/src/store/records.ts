import { printable } from '@kibitz/engine';
import { messageOf } from '../model/errors.ts';
import {
  type Format,
  isNewer,
  type LogFormat,
  nameOf,
  type Reading,
  type RecordFormat,
} from './format.ts';
import type { Store } from './store.ts';
import { describeTrouble, type Trouble } from './trouble.ts';

/** A write loses a race with another window now and then, but never this often. */
const MOST_TRIES = 500;

export interface ReadEvents {
  /** Something stored is damaged or too new. The text says what became of it. */
  unreadable(text: string): void;
  unreachable(problem: string): void;
}

/** What the store holds under a name, once any damage has been mended or set aside. */
export interface Opened<Data> {
  readonly text?: string;
  readonly stamp: number;
  readonly data?: Data;
  /** A later release wrote it, so it must stay as it is. */
  readonly isNewer?: true;
}

/** Repeats a reading and a write that depends on it, until no other writer has come between. */
export async function untilWritten<Result>(
  attempt: () => Promise<Result | false | undefined>,
): Promise<Result> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error('another program keeps writing to the same file');
}

/** Reads and writes texts by their formats. But for `read`, it throws where the store does. */
export class Records {
  readonly store: Store;
  readonly events: ReadEvents;

  constructor(store: Store, events: ReadEvents) {
    this.store = store;
    this.events = events;
  }

  /** Undefined where the text is missing, unreadable or out of reach. */
  async read<Data>(format: Format<Data>, id?: string): Promise<Data | undefined> {
    const opened = await this.attempt(() => this.open(format, id));
    if (opened) return opened.data;
    try {
      // A store that is too full to be mended can still be read.
      const stored = await this.store.read(nameOf(format, id));
      return stored && format.read(stored.text).data;
    } catch {
      return undefined;
    }
  }

  async open<Data>(format: Format<Data>, id?: string): Promise<Opened<Data>> {
    const { store } = this;
    const name = nameOf(format, id);
    const subject = { name: printable(name), title: format.title };
    const tellOfNewer = (): void => this.report({ ...subject, kind: 'newer' });
    /** Throws if no copy can be kept, so that no caller goes on to overwrite the text. */
    const setAside = async (kind: 'unreadable' | 'damaged', detail: string): Promise<void> => {
      let keptAs: string | undefined;
      try {
        keptAs = printable(await store.setAside(name));
      } finally {
        this.report({ ...subject, kind, detail, keptAs });
      }
    };

    return untilWritten<Opened<Data>>(async () => {
      const stored = await store.read(name);
      if (!stored) return { stamp: 0 };
      let reading: Reading<Data>;
      try {
        reading = format.read(stored.text);
      } catch (error) {
        if (isNewer(error)) {
          tellOfNewer();
          return { ...stored, isNewer: true };
        }
        if (format.merge === 'derived') return stored;
        await setAside('unreadable', messageOf(error));
        await store.remove(name);
        return { stamp: 0 };
      }
      const { data, damage, hasNewer } = reading;
      if (hasNewer) tellOfNewer();
      if (!damage) return { ...stored, data };
      await setAside('damaged', damage.message);
      await store.replace(name, stored.text, damage.salvaged);
      // It is read again, for its new stamp.
      return undefined;
    });
  }

  /** Reads first, so that what another window or a later release wrote is not lost. */
  async update<Data>(
    format: RecordFormat<Data>,
    change: (stored: Data | undefined) => Data,
    id?: string,
  ): Promise<void> {
    const name = nameOf(format, id);
    await untilWritten(async () => {
      const stored = await this.open(format, id);
      const text = format.write(change(stored.data));
      if (stored.isNewer || text === stored.text) return true;
      if (typeof format.merge !== 'string') return this.store.replace(name, stored.text, text);
      // What is never merged has nothing to lose in a race.
      await this.store.write(name, text);
      return true;
    });
  }

  async add<Entry>(format: LogFormat<Entry>, entry: Entry, id?: string): Promise<void> {
    const line = format.write(entry);
    await untilWritten(async () => {
      const { text = '', stamp } = await this.open(format, id);
      const start = text === '' || text.endsWith('\n') ? '' : '\n';
      return text.includes(line) || this.store.append(nameOf(format, id), start + line, stamp);
    });
  }

  /** Reports a store that fails, in place of throwing. */
  async attempt<Result>(read: () => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await read();
    } catch (error) {
      this.events.unreachable(messageOf(error));
      return undefined;
    }
  }

  report(trouble: Trouble): void {
    this.events.unreadable(describeTrouble(trouble));
  }
}
