// The one supplier of the AI's data on the page. A worker's engine says which file it is missing,
// and all fetching, waiting and trying again happens here.
import FILES from 'virtual:data-files';
import { createObservable } from '@kibitz/play';
import { lookForRelease } from '../app/release.ts';
import { keep, readCached } from './data-cache.ts';
import { Download, type DownloadFailure } from './download.ts';

/** Milliseconds before each further try. The last is used from then on. */
const RETRY_DELAYS = [1000, 2000, 5000];
/** A file that is gone seldom comes back, unless the site was caught half published. */
const GONE_DELAY = 300_000;
/** A file that keeps coming damaged costs megabytes each time, so this pause doubles without end. */
const DAMAGE_DELAY = 10_000;

export interface Progress {
  readonly loaded: number;
  readonly size: number;
  /** Why the last try failed, until bytes flow again. */
  readonly failure: DownloadFailure | undefined;

  /** Whether the site has no such file, as when a later release has replaced it. */
  readonly isGone: boolean;
}

/** The files on their way, by name. */
export const downloads = createObservable<{ readonly files: ReadonlyMap<string, Progress> }>({
  files: new Map(),
});

const arrivals = new Map<string, Promise<void>>();
/** How often the engine has refused each file. */
const refusals = new Map<string, number>();
/** For each file on its way, what ends its pause or its request. */
const hurries = new Map<string, () => void>();

/** Resolves once the file is cached. It is fetched once, however many workers ask. */
export function fetchData(file: string, why: 'absent' | 'refused'): Promise<void> {
  const arrival = arrivals.get(file) ?? obtain(file, why).finally(() => arrivals.delete(file));
  arrivals.set(file, arrival);
  return arrival;
}

/** Tries again at once, without waiting for a pause to end or a request to time out. */
export function retryDownloads(): void {
  for (const hurry of hurries.values()) hurry();
}

addEventListener('online', retryDownloads);

/** A refused copy stays until another replaces it, since the fault may not have been the file's. */
async function obtain(file: string, why: 'absent' | 'refused'): Promise<void> {
  if (why === 'absent' && (await readCached(file))) return;
  const download: Download = new Download(FILES[file], () => report());
  const report = (failure?: DownloadFailure): void =>
    publish(file, {
      loaded: download.loaded,
      size: FILES[file].size,
      failure,

      isGone: isGone(failure),
    });
  function pause(failure: DownloadFailure, delay: number): Promise<void> {
    report(failure);
    return new Promise((resume) => {
      hurries.set(file, resume);
      setTimeout(resume, delay);
    });
  }

  report();
  if (why === 'refused') {
    const before = refusals.get(file) ?? 0;
    refusals.set(file, before + 1);
    if (before > 0) await pause({ kind: 'damaged' }, DAMAGE_DELAY * 2 ** (before - 1));
  }
  for (let failures = 0; ; ) {
    const request = new AbortController();
    hurries.set(file, () => request.abort('hurried'));
    const outcome = await download.attempt(request);
    if (outcome instanceof Blob) {
      hurries.delete(file);
      await keep(file, outcome);
      return publish(file, undefined);
    }
    if (request.signal.reason === 'hurried') continue;
    // Some hosts answer for a file that is gone with a page, and not with 404.
    if (outcome.kind !== 'offline') lookForRelease();
    const delay = RETRY_DELAYS[Math.min(failures++, RETRY_DELAYS.length - 1)];
    await pause(outcome, isGone(outcome) ? GONE_DELAY : delay);
  }
}

function isGone(failure: DownloadFailure | undefined): boolean {
  return failure?.kind === 'status' && failure.status === 404;
}

function publish(file: string, progress: Progress | undefined): void {
  const files = new Map(downloads.getState().files);
  if (progress) files.set(file, progress);
  else files.delete(file);
  downloads.update({ files });
}
