import { createEngine, type Engine, type EngineOptions } from '@kibitz/engine';
import { fallbackOf, type Provenance } from './fallback.ts';
import type { DataSupply, Fallback, SolverOptions } from './types.ts';

const NOT_HERE = 'it has not arrived yet';

/** An engine, made on first use, that goes on without missing data and sends for it if it can. */
export class SuppliedEngine {
  readonly #options: EngineOptions;
  readonly #supply: DataSupply | undefined;
  #engine: Promise<Engine> | undefined;
  /** The files that have been sent for, by name. */
  readonly #arrivals = new Map<string, Promise<void>>();
  readonly #awaiting: (() => void)[] = [];

  constructor({ supply, ...options }: SolverOptions) {
    const data = supply ? (file: string) => readFrom(supply, file) : options.data;
    this.#options = { ...options, data, requireWeights: false };
    this.#supply = supply;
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
    if (!missing || !this.#supply) return undefined;
    const [{ file, reason }] = missing;
    const arrival =
      this.#arrivals.get(file) ??
      this.#supply.fetch(file, reason.endsWith(NOT_HERE) ? 'absent' : 'refused').then(async () => {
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
    return fallbackOf(results, this.#supply ? 'loading' : 'unavailable');
  }
}

async function readFrom(supply: DataSupply, file: string): Promise<Uint8Array | ArrayBuffer> {
  const bytes = await supply.read(file);
  if (!bytes) throw new Error(NOT_HERE);
  return bytes;
}
