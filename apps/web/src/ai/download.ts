import { lookForRelease } from '../app/release.ts';

/** Milliseconds without a byte, after which a request is given up. */
const STALL_LIMIT = 10_000;
/** Milliseconds before each further try. The last is used from then on. */
const RETRY_DELAYS = [1000, 2000, 5000];
/** A file that is gone seldom comes back, unless the site was caught half published. */
const GONE_DELAY = 300_000;

export interface Progress {
  readonly loaded: number;
  readonly size: number;
  /** Why the last try failed, until bytes flow again. */
  readonly problem: string | undefined;
  /** Whether the site has no such file, as when a later release has replaced it. */
  readonly isGone: boolean;
}

/** A failure in words fit for a player, which a browser's own are not. */
class DownloadError extends Error {}

/** One file on its way. It is tried until it is whole, from where the last try broke off. */
export class Download {
  readonly #url: string;
  readonly #report: (progress: Progress) => void;
  #progress: Progress;
  #chunks: Uint8Array<ArrayBuffer>[] = [];
  #hurry = (): void => {};

  constructor(url: string, size: number, report: (progress: Progress) => void) {
    this.#url = url;
    this.#report = report;
    this.#progress = { loaded: 0, size, problem: undefined, isGone: false };
  }

  /** Starts after `delay` milliseconds, during which `problem` is reported. */
  async run(delay: number, problem?: string): Promise<Blob> {
    this.#update({ problem });
    if (delay > 0) await this.#pause(delay);
    for (let failures = 0; ; failures++) {
      const request = new AbortController();
      this.#hurry = () => request.abort('hurried');
      try {
        await this.#receive(request);
        return new Blob(this.#chunks);
      } catch (error) {
        const { reason } = request.signal;
        request.abort();
        if (reason === 'hurried') continue;
        const cause = reason ?? error;
        this.#update({ problem: cause instanceof DownloadError ? cause.message : 'no connection' });
        // Some hosts answer for a file that is gone with a page, and not with 404.
        if (cause instanceof DownloadError) lookForRelease();
        const delay = RETRY_DELAYS[Math.min(failures, RETRY_DELAYS.length - 1)];
        await this.#pause(this.#progress.isGone ? GONE_DELAY : delay);
      }
    }
  }

  /** Tries again at once, without waiting for a pause to end or a request to time out. */
  hurry(): void {
    this.#hurry();
  }

  #pause(delay: number): Promise<void> {
    return new Promise((resolve) => {
      this.#hurry = resolve;
      setTimeout(resolve, delay);
    });
  }

  async #receive(request: AbortController): Promise<void> {
    const unlessStalled = <Value>(step: Promise<Value>): Promise<Value> => {
      const giveUp = (): void => request.abort(new DownloadError('the server stopped answering'));
      const timer = setTimeout(giveUp, STALL_LIMIT);
      return step.finally(() => clearTimeout(timer));
    };
    const { loaded, size } = this.#progress;
    this.#progress = { ...this.#progress, isGone: false };
    const headers = new Headers();
    if (loaded > 0 && loaded < size) headers.set('range', `bytes=${loaded}-`);
    // The browser's own cache could hold a bad copy, and the page keeps the good one itself.
    const options = { headers, cache: 'no-store', signal: request.signal } as const;
    const response = await unlessStalled(fetch(this.#url, options));
    if (response.status === 404) this.#update({ isGone: true });
    if (response.status === 416) this.#startAfresh();
    if (!response.ok) throw new DownloadError(`the server answered ${response.status}`);
    if (response.status !== 206) this.#startAfresh();

    const reader = response.body?.getReader();
    while (reader && this.#progress.loaded <= size) {
      const { done, value } = await unlessStalled(reader.read());
      if (done) break;
      this.#chunks.push(value);
      this.#update({ loaded: this.#progress.loaded + value.length, problem: undefined });
    }
    if (this.#progress.loaded === size) return;
    // Such as the log-in page of a hotel's network.
    this.#startAfresh();
    throw new DownloadError('the server sent something else');
  }

  #startAfresh(): void {
    this.#chunks = [];
    this.#update({ loaded: 0 });
  }

  #update(changes: Partial<Progress>): void {
    this.#progress = { ...this.#progress, ...changes };
    this.#report(this.#progress);
  }
}
