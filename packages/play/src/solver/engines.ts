import {
  type AnalyzeOptions,
  type Board,
  createEngine,
  type Engine,
  KibitzError,
} from '@kibitz/engine';
import { systemClock } from '../clock.ts';
import { messageOf } from '../text/errors.ts';
import type { Fallback, Reply, SolverOptions } from './types.ts';

/** How long weights that could not be had are left alone. */
const RETRY_DELAY = 30_000;
/** How long a hint waits for a download to end, which one from a cache soon does. */
const GRACE = 500;

const LOADING: Fallback = {
  reason: 'loading',
  text: 'The heuristic plays until the learned data arrives.',
};

export type Job<Value> = (engine: Engine, options: AnalyzeOptions) => Promise<Value>;

/** Runs jobs with the learned evaluator where it can be had, and else with the heuristic. */
export class Engines {
  readonly #options: SolverOptions;
  #plain: Promise<Engine> | undefined;
  #downloading: Promise<Engine> | undefined;
  #downloaded = false;
  #grace: Promise<unknown> | undefined;
  #failure: { readonly fallback: Fallback; readonly until: number } | undefined;

  constructor(options: SolverOptions) {
    this.#options = options;
  }

  /** A `patient` job waits for a download. A job that names its evaluator never falls back. */
  async run<Value>(
    board: Board | undefined,
    options: AnalyzeOptions,
    patient: boolean,
    job: Job<Value>,
  ): Promise<Reply<Value>> {
    if (!needsWeights(board, options)) {
      return { value: await job(await this.#plainEngine(), options), fallback: undefined };
    }
    const insistent = options.evaluator === 'learned';
    if (!insistent && this.#failure && Date.now() < this.#failure.until) {
      return this.#standIn(this.#failure.fallback, options, job);
    }
    const engine = this.#learnedEngine();
    if (this.#options.download && !patient && !insistent) {
      await this.#grace;
      if (!this.#downloaded) return this.#standIn(this.#failure?.fallback ?? LOADING, options, job);
    }
    try {
      return { value: await job(await engine, options), fallback: undefined };
    } catch (error) {
      const missing = error instanceof KibitzError && error.code === 'weights-unavailable';
      if (insistent || !missing) throw error;
      return this.#standIn(this.#fail(error), options, job);
    }
  }

  async #standIn<Value>(
    fallback: Fallback,
    options: AnalyzeOptions,
    job: Job<Value>,
  ): Promise<Reply<Value>> {
    const value = await job(await this.#plainEngine(), { ...options, evaluator: 'heuristic' });
    return { value, fallback };
  }

  #plainEngine(): Promise<Engine> {
    const { backend, weights } = this.#options;
    this.#plain ??= createEngine({ backend, weights });
    return this.#plain;
  }

  #learnedEngine(): Promise<Engine> {
    const { backend, download } = this.#options;
    if (!download) return this.#plainEngine();
    if (!this.#downloading) {
      this.#downloading = download().then(
        (weights) => createEngine({ backend, weights }),
        (cause) => Promise.reject(new KibitzError('weights-unavailable', messageOf(cause))),
      );
      const ended = this.#downloading.then(
        () => {
          this.#downloaded = true;
        },
        (error) => this.#fail(error),
      );
      this.#failure = undefined;
      this.#grace = Promise.race([
        ended,
        new Promise<void>((end) => systemClock.after(GRACE, end)),
      ]);
    }
    return this.#downloading;
  }

  #fail(error: unknown): Fallback {
    const text = `The heuristic stands in for the learned AI: ${messageOf(error)}.`;
    this.#failure = { fallback: { reason: 'unavailable', text }, until: Date.now() + RETRY_DELAY };
    this.#downloading = undefined;
    this.#downloaded = false;
    return this.#failure.fallback;
  }
}

function needsWeights(board: Board | undefined, { evaluator }: AnalyzeOptions): boolean {
  return evaluator !== 'heuristic' && board?.length === 4 && board[0].length === 4;
}
