import { printable } from '@kibitz/engine';
import { messageOf } from '../model/errors.ts';
import { type Format, readRecord, writeRecord } from './format.ts';
import type { Store } from './store.ts';

export interface ReadEvents {
  /** Something stored is damaged. The text says what became of it. */
  unreadable(text: string): void;
  unreachable(problem: string): void;
}

/** Reads from a store, reporting what is damaged and moving it out of harm's way. */
export class GuardedStore {
  readonly store: Store;
  readonly events: ReadEvents;

  constructor(store: Store, events: ReadEvents) {
    this.store = store;
    this.events = events;
  }

  /** Throws if a damaged text cannot be moved, so that no caller goes on to overwrite it. */
  async read<Data>(
    name: string,
    title: string,
    parse: (text: string, stamp: number) => Data,
  ): Promise<Data | undefined> {
    const stored = await this.store.read(name);
    if (!stored) return undefined;
    try {
      return parse(stored.text, stored.stamp);
    } catch (error) {
      const problem = `${title} could not be read: ${messageOf(error)}.`;
      try {
        this.events.unreadable(`${problem} Kept as ${printable(await this.store.setAside(name))}`);
      } catch (failure) {
        this.events.unreadable(`${problem} Left untouched as ${printable(name)}`);
        throw failure;
      }
      return undefined;
    }
  }

  /** Undefined where the record is missing, damaged or out of reach. */
  readRecord<Data>(name: string, format: Format<Data>): Promise<Data | undefined> {
    return this.attempt(() => this.#readRecord(name, format));
  }

  /** Reads first, so that what another tab or a newer release wrote is not lost. */
  async updateRecord<Data>(
    name: string,
    format: Format<Data>,
    change: (stored: Data | undefined) => Data,
  ): Promise<void> {
    const stored = await this.#readRecord(name, format);
    const changed = change(stored);
    if (changed !== stored) await this.store.write(name, writeRecord(format, changed));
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

  #readRecord<Data>(name: string, format: Format<Data>): Promise<Data | undefined> {
    return this.read(name, format.title, (text) => readRecord(format, text));
  }
}
