/** Milliseconds without a byte, after which a request is given up. */
const STALL_LIMIT = 10_000;

/** `other-file` is an answer of the wrong length, such as the log-in page of a hotel's network. */
export type DownloadFailure =
  | { readonly kind: 'offline' | 'stalled' | 'other-file' | 'damaged' }
  | { readonly kind: 'status'; readonly status: number };

/** One file's bytes so far. Each try goes on from where the last broke off, if the host allows. */
export class Download {
  readonly #url: string;
  readonly #size: number;
  readonly #onBytes: () => void;
  #chunks: Uint8Array<ArrayBuffer>[] = [];
  #loaded = 0;

  constructor({ url, size }: { url: string; size: number }, onBytes: () => void) {
    this.#url = url;
    this.#size = size;
    this.#onBytes = onBytes;
  }

  get loaded(): number {
    return this.#loaded;
  }

  /** The whole file, or why it is not here yet. Aborting `request` ends the try. */
  async attempt(request: AbortController): Promise<Blob | DownloadFailure> {
    try {
      return (await this.#receive(request)) ?? new Blob(this.#chunks);
    } catch {
      return { kind: request.signal.reason === 'stalled' ? 'stalled' : 'offline' };
    } finally {
      request.abort();
    }
  }

  async #receive(request: AbortController): Promise<DownloadFailure | undefined> {
    const from = this.#loaded;
    if (from > 0 && from < this.#size) {
      // A host that gzips the file cuts a part from the gzipped bytes. A browser then fails as if
      // it were offline, so only a request for the whole file can tell the two apart.
      const part = await this.#fetch(request, { range: `bytes=${from}-` }).catch(() => undefined);
      const isGzipped = part?.status === 206 && part.headers.has('content-encoding');
      if (part && part.status !== 416 && !isGzipped) return this.#read(request, part);
      part?.body?.cancel().catch(() => {});
    }
    return this.#read(request, await this.#fetch(request, {}));
  }

  #fetch(request: AbortController, headers: HeadersInit): Promise<Response> {
    // The browser's own cache could hold a bad copy, and the page keeps the good one itself.
    const options = { headers, cache: 'no-store', signal: request.signal } as const;
    return unlessStalled(request, fetch(this.#url, options));
  }

  async #read(request: AbortController, response: Response): Promise<DownloadFailure | undefined> {
    const { ok, status } = response;
    if (!ok) return { kind: 'status', status };
    if (status !== 206) this.#startAfresh();
    const from = this.#loaded;
    const reader = response.body?.getReader();
    try {
      while (reader && this.#loaded <= this.#size) {
        const { done, value } = await unlessStalled(request, reader.read());
        if (done) break;
        this.#chunks.push(value);
        this.#loaded += value.length;
        this.#onBytes();
      }
    } finally {
      // A part that brings no byte may never bring one.
      if (this.#loaded === from) this.#startAfresh();
    }
    if (this.#loaded === this.#size) return undefined;
    this.#startAfresh();
    return { kind: 'other-file' };
  }

  #startAfresh(): void {
    this.#chunks = [];
    this.#loaded = 0;
  }
}

function unlessStalled<Value>(request: AbortController, step: Promise<Value>): Promise<Value> {
  const timer = setTimeout(() => request.abort('stalled'), STALL_LIMIT);
  return step.finally(() => clearTimeout(timer));
}
