import { printable } from '../board/arguments.ts';
import type { Core, Region } from '../core/core.ts';
import type { DataFile, LoadedData, MissingData } from './file.ts';
import { checkPurpose, readHeader } from './header.ts';
import type { Source } from './source.ts';
import { unpack } from './unpack.ts';

/** How many milliseconds a file that could not be had is left alone. */
const RETRY_DELAY = 30_000;

export interface DataFailure {
  readonly missing: MissingData;
  readonly cause: unknown;
}

interface Attempt {
  readonly outcome: Promise<LoadedData | DataFailure>;
  /** Set once it has failed. */
  retryAt?: number;
}

/** One engine's data files, by name. Each is unpacked once, on first need. */
export class DataStore {
  readonly #core: Core;
  readonly #sourceOf: (file: DataFile) => Source;
  readonly #attempts = new Map<string, Attempt>();
  /** WASM cannot give memory back, so another try uses the region of the last. */
  readonly #regions = new Map<string, Region>();

  constructor(core: Core, sourceOf: (file: DataFile) => Source) {
    this.#core = core;
    this.#sourceOf = sourceOf;
  }

  load(file: DataFile): Promise<LoadedData | DataFailure> {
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

  /** Lets a file that failed, or else every such file, be tried at its next need. */
  forgetFailure(only?: DataFile): void {
    for (const [name, { retryAt }] of this.#attempts) {
      if (retryAt !== undefined && (!only || only.name === name)) this.#attempts.delete(name);
    }
  }

  async #read(file: DataFile): Promise<LoadedData | DataFailure> {
    const { label, chunks } = this.#sourceOf(file);
    try {
      const { header, rest } = await readHeader(chunks);
      checkPurpose(header, file.purpose);
      file.check(header);
      const region = this.#regionFor(file, header.length);
      await unpack(header, rest, chunks, region);
      return { header, region };
    } catch (cause) {
      const why = cause instanceof Error ? cause.message : 'it could not be read';
      const reason = printable(`cannot load ${label}: ${why}`);
      return { missing: Object.freeze({ file: file.name, reason }), cause };
    } finally {
      await chunks.return();
    }
  }

  #regionFor({ name }: DataFile, length: number): Region {
    const last = this.#regions.get(name);
    const region = last?.bytes().length === length ? last : this.#core.allocate(length);
    this.#regions.set(name, region);
    return region;
  }
}
