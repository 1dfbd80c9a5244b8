import { printable } from '../board/arguments.ts';
import type { Core, Region } from '../core/core.ts';
import type { DataFile, MissingData } from './file.ts';
import { checkPurpose, readHeader } from './header.ts';
import { Rooms } from './rooms.ts';
import type { Source } from './source.ts';
import { unpack } from './unpack.ts';

/** How many milliseconds a file that could not be had is left alone. */
const RETRY_DELAY = 30_000;
/** A file is idle once others have been used this often, which takes far longer than to read it. */
const IDLE_AFTER = 10_000;

export interface DataFailure {
  readonly missing: MissingData;
  readonly cause: unknown;
}

interface Attempt {
  readonly outcome: Promise<Region | DataFailure>;
  /** Set once it has failed. */
  retryAt?: number;
}

/** One engine's data files, by name. Each is unpacked into the core's memory when it is needed. */
export class DataStore {
  readonly #sourceOf: (file: DataFile) => Source;
  readonly #rooms: Rooms;
  readonly #attempts = new Map<string, Attempt>();
  readonly #lastUses = new Map<string, number>();
  #uses = 0;
  #evictions = 0;

  constructor(core: Core, sourceOf: (file: DataFile) => Source) {
    this.#rooms = new Rooms(core);
    this.#sourceOf = sourceOf;
  }

  /**
   * Calls `use` at a moment when the files' contents are all in place. It stops at the first file
   * that fails, so that nothing is fetched in vain.
   */
  async withFiles<Result>(
    files: readonly DataFile[],
    use: (contents: readonly Region[]) => Result,
  ): Promise<{ readonly result: Result } | DataFailure> {
    const evictions = this.#evictions;
    const contents: Region[] = [];
    for (const file of files) {
      const outcome = await this.#load(file);
      if ('missing' in outcome) return outcome;
      contents.push(outcome);
    }
    return evictions === this.#evictions ? { result: use(contents) } : this.withFiles(files, use);
  }

  /** Lets every file that failed be tried at its next need. */
  forgetFailures(): void {
    for (const [name, { retryAt }] of this.#attempts) {
      if (retryAt !== undefined) this.#attempts.delete(name);
    }
  }

  #load(file: DataFile): Promise<Region | DataFailure> {
    this.#lastUses.set(file.name, ++this.#uses);
    const last = this.#attempts.get(file.name);
    if (last && (last.retryAt === undefined || Date.now() < last.retryAt)) return last.outcome;
    const attempt: Attempt = {
      outcome: this.#read(file).then((outcome) => {
        if ('missing' in outcome) attempt.retryAt = Date.now() + RETRY_DELAY;
        return outcome;
      }),
    };
    this.#attempts.set(file.name, attempt);
    return attempt.outcome;
  }

  async #read(file: DataFile): Promise<Region | DataFailure> {
    const { label, chunks } = this.#sourceOf(file);
    try {
      const { header, rest } = await readHeader(chunks);
      checkPurpose(header, file.purpose);
      file.check?.(header);
      const region = await this.#makeRoom(file, header.length);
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

  async #makeRoom({ name }: DataFile, length: number): Promise<Region> {
    const isIdle = (other: string): boolean =>
      this.#uses - (this.#lastUses.get(other) ?? 0) > IDLE_AFTER;
    const { region, evicted } = this.#rooms.place(name, length, isIdle);
    // One that is still being unpacked would write over the newcomer.
    const unpacked = evicted.map((other) => this.#attempts.get(other)?.outcome);
    for (const other of evicted) this.#attempts.delete(other);
    this.#evictions += evicted.length;
    await Promise.all(unpacked);
    return region;
  }
}
