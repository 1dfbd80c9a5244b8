import { createEngine, type Engine, type EngineOptions } from '@kibitz/engine';
import { fallbackOf, type Provenance } from './fallback.ts';
import type { DataSupply, Fallback, SolverOptions } from './types.ts';

/** An engine, made on first use, that goes on without missing data and sends for it if it can. */
export class SuppliedEngine {
  readonly #options: EngineOptions;
  readonly #fetch: DataSupply['fetch'];
  #engine: Promise<Engine> | undefined;
  /** The files that have been sent for, by name. */
  readonly #arrivals = new Map<string, Promise<void>>();
  /** The files that the supply lacked when last asked. Any other that is missed was refused. */
  readonly #absent = new Set<string>();
  readonly #awaiting: (() => void)[] = [];

  constructor({ supply, ...options }: SolverOptions) {
    const data = supply ? (file: string) => this.#read(supply, file) : options.data;
    this.#options = { ...options, data };
    this.#fetch = supply?.fetch;
  }

  get(): Promise<Engine> {
    this.#engine ??= createEngine(this.#options);
    return this.#engine;
  }

  /**
   * Sends for the best file that a result lacked, and resolves once that is here. The others would
   * serve only a stand-in, so they are not worth a download. Undefined if there is nothing to await.
   */
  sendFor({ missing }: Provenance): Promise<void> | undefined {
    if (!missing || !this.#fetch) return undefined;
    const [{ file }] = missing;
    const arrival =
      this.#arrivals.get(file) ??
      this.#fetch(file, this.#absent.has(file) ? 'absent' : 'refused').then(async () => {
        (await this.get()).retryData();
        this.#arrivals.delete(file);
        for (const resume of this.#awaiting.splice(0)) resume();
      });
    this.#arrivals.set(file, arrival);
    return arrival;
  }

  /** Any file counts, even one that is sent for later: the first may never come. */
  async nextArrival(): Promise<void> {
    if (this.#arrivals.size > 0) await new Promise<void>((resume) => this.#awaiting.push(resume));
  }

  fallbackOf(results: readonly Provenance[]): Fallback | undefined {
    return fallbackOf(results, this.#fetch ? 'loading' : 'unavailable');
  }

  async #read(supply: DataSupply, file: string): Promise<Uint8Array | ArrayBuffer> {
    const bytes = await supply.read(file);
    this.#absent[bytes ? 'delete' : 'add'](file);
    if (!bytes) throw new Error('it has not been downloaded');
    return bytes;
  }
}
