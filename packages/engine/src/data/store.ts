import { printable } from '../board/arguments.ts';
import type { Core, Region } from '../core/core.ts';
import type { DataFile, MissingData } from './file.ts';
import { checkPurpose, readHeader } from './header.ts';
import { Rooms } from './rooms.ts';
import type { Source } from './source.ts';
import { unpack } from './unpack.ts';

/** How many milliseconds a file that could not be had is left alone. */
const RETRY_DELAY = 30_000;
/** A file is idle once others have been used this often, which takes longer than to read it. */
const IDLE_AFTER = 4000;

export interface DataFailure {
  readonly missing: MissingData;
  readonly cause: unknown;
}

/** What is known of one file. */
interface Entry {
  /** Undefined until the file is first needed, and again once it has been evicted. */
  loading: Promise<Region | DataFailure> | undefined;
  /** Set while `loading` is a failure. */
  retryAt: number | undefined;
  /** How many calls are waiting for it. */
  holders: number;
  /** The count of all files' uses at its last. A call that is still waiting has used nothing. */
  lastUse: number;
}

/** One engine's data files, by name. Each is unpacked into the core's memory when it is needed. */
export class DataStore {
  readonly #sourceOf: (file: DataFile) => Source;
  readonly #rooms: Rooms;
  readonly #entries = new Map<string, Entry>();
  #uses = 0;

  constructor(core: Core, sourceOf: (file: DataFile) => Source) {
    const isHeld = (name: string): boolean => this.#entry(name).holders > 0;
    const isIdle = (name: string): boolean =>
      !isHeld(name) && this.#uses - this.#entry(name).lastUse > IDLE_AFTER;
    this.#rooms = new Rooms(core, { isHeld, isIdle });
    this.#sourceOf = sourceOf;
  }

  /**
   * Calls `use` once the files' contents are all in place, and holds them there until it returns.
   * It stops at the first file that fails, so that nothing is fetched in vain.
   */
  async withFiles<Result>(
    files: readonly DataFile[],
    use: (contents: readonly Region[]) => Result,
  ): Promise<{ readonly result: Result } | DataFailure> {
    const entries = files.map(({ name }) => this.#entry(name));
    for (const entry of entries) entry.holders++;
    try {
      const contents: Region[] = [];
      for (const file of files) {
        const outcome = await this.#load(file);
        if ('missing' in outcome) return outcome;
        contents.push(outcome);
      }
      return { result: use(contents) };
    } finally {
      for (const entry of entries) {
        entry.holders--;
        entry.lastUse = ++this.#uses;
      }
    }
  }

  /** Lets every file that failed be tried at its next need. */
  forgetFailures(): void {
    for (const entry of this.#entries.values()) entry.retryAt &&= -Infinity;
  }

  #entry(name: string): Entry {
    let entry = this.#entries.get(name);
    if (!entry) {
      entry = { loading: undefined, retryAt: undefined, holders: 0, lastUse: this.#uses };
      this.#entries.set(name, entry);
    }
    return entry;
  }

  #load(file: DataFile): Promise<Region | DataFailure> {
    const entry = this.#entry(file.name);
    const isRetryDue = entry.retryAt !== undefined && Date.now() >= entry.retryAt;
    if (entry.loading && !isRetryDue) return entry.loading;
    entry.retryAt = undefined;
    entry.loading = this.#read(file).then((outcome) => {
      if ('missing' in outcome) entry.retryAt = Date.now() + RETRY_DELAY;
      return outcome;
    });
    return entry.loading;
  }

  async #read(file: DataFile): Promise<Region | DataFailure> {
    const { label, chunks } = this.#sourceOf(file);
    try {
      const { header, rest } = await readHeader(chunks);
      checkPurpose(header, file.purpose);
      file.check?.(header);
      const { region, evicted } = this.#rooms.place(file.name, header.length);
      if (evicted) this.#entry(evicted).loading = undefined;
      await unpack(header, rest, chunks, region);
      return region;
    } catch (cause) {
      const why = cause instanceof Error ? cause.message : 'it could not be read';
      const reason = printable(`cannot load ${label}: ${why}`);
      return { missing: Object.freeze({ file: file.name, reason }), cause };
    } finally {
      await chunks.return();
    }
  }
}
