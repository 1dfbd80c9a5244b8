import { printable } from '@kibitz/engine';
import { messageOf } from '../text/errors.ts';
import { type Format, readRecord, writeRecord } from './formats.ts';
import type { Store } from './store.ts';

/** Reads from a store, reporting what is damaged and moving it out of harm's way. */
export class Shelf {
  readonly #store: Store;
  readonly #report: (text: string) => void;

  constructor(store: Store, report: (text: string) => void) {
    this.#store = store;
    this.#report = report;
  }

  /** Throws if a damaged text cannot be moved, so that no caller goes on to overwrite it. */
  async read<Data>(
    name: string,
    title: string,
    parse: (text: string, stamp: number) => Data,
  ): Promise<Data | undefined> {
    const stored = await this.#store.read(name);
    if (!stored) return undefined;
    try {
      return parse(stored.text, stored.stamp);
    } catch (error) {
      const problem = `${title} could not be read: ${messageOf(error)}.`;
      try {
        this.#report(`${problem} Kept as ${printable(await this.#store.setAside(name))}`);
      } catch (failure) {
        this.#report(`${problem} Left untouched as ${printable(name)}`);
        throw failure;
      }
      return undefined;
    }
  }

  readRecord<Data>(name: string, format: Format<Data>): Promise<Data | undefined> {
    return this.read(name, format.title, (text) => readRecord(format, text));
  }

  /** Reads first, so that what another tab or a newer release wrote is not lost. */
  async updateRecord<Data>(
    name: string,
    format: Format<Data>,
    change: (stored: Data | undefined) => Data,
  ): Promise<void> {
    const stored = await this.readRecord(name, format);
    const text = writeRecord(format, change(stored));
    if (!stored || text !== writeRecord(format, stored)) await this.#store.write(name, text);
  }
}
