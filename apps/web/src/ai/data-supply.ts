import FILES from 'virtual:data-files';
import { createObservable } from '@kibitz/play';
import { keep, readCached } from './data-cache.ts';
import { Download, type Progress } from './download.ts';

/** A file that keeps coming damaged costs megabytes each time, so this pause doubles without end. */
const DAMAGE_DELAY = 10_000;

/** The files on their way, by name. */
export const downloads = createObservable<{ readonly files: ReadonlyMap<string, Progress> }>({
  files: new Map(),
});

const arrivals = new Map<string, Promise<void>>();
const running = new Set<Download>();
const refusals = new Map<string, number>();

/** Resolves once the file is cached. It is fetched once, however many workers ask. */
export function fetchData(file: string, why: 'absent' | 'refused'): Promise<void> {
  const arrival = arrivals.get(file) ?? obtain(file, why).finally(() => arrivals.delete(file));
  arrivals.set(file, arrival);
  return arrival;
}

export function retryDownloads(): void {
  for (const download of running) download.hurry();
}

addEventListener('online', retryDownloads);

/** A refused copy stays until another replaces it, since the fault may not have been the file's. */
async function obtain(file: string, why: 'absent' | 'refused'): Promise<void> {
  if (why === 'absent' && (await readCached(file))) return;
  const refusedBefore = refusals.get(file) ?? 0;
  if (why === 'refused') refusals.set(file, refusedBefore + 1);

  const { url, size } = FILES[file];
  const download = new Download(url, size, (progress) => report(file, progress));
  running.add(download);
  const blob = await (why === 'refused' && refusedBefore > 0
    ? download.run(DAMAGE_DELAY * 2 ** (refusedBefore - 1), 'it arrived damaged')
    : download.run(0));
  running.delete(download);
  await keep(file, blob);
  report(file, undefined);
}

function report(file: string, progress: Progress | undefined): void {
  const files = new Map(downloads.getState().files);
  if (progress) files.set(file, progress);
  else files.delete(file);
  downloads.update({ files });
}
