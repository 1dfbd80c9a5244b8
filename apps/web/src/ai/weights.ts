import weightsUrl from '@kibitz/engine/weights.bin?url';
import { createObservable } from '@kibitz/play';

const CACHE = 'kibitz-weights';

export interface WeightsState {
  /** Set while the learned data is on its way. `total` is 0 where the server does not say. */
  readonly download: { readonly loaded: number; readonly total: number } | undefined;
}

export const weightsState = createObservable<WeightsState>({ download: undefined });

let weights: Promise<Blob> | undefined;

/** The learned data, from the cache or else the network: fetched once, however many workers ask. */
export function getWeights(): Promise<Blob> {
  weights ??= fromCacheOrNetwork().catch((error: unknown) => {
    weights = undefined;
    throw error;
  });
  return weights;
}

/** Drops data that the engine has refused, so that a bad download is not kept for good. */
export async function discardWeights(): Promise<void> {
  if (!weights) return;
  weights = undefined;
  await withCache((cache) => cache.delete(weightsUrl));
}

async function fromCacheOrNetwork(): Promise<Blob> {
  const cached = await withCache(async (cache) => (await cache.match(weightsUrl))?.blob());
  if (cached) return cached;
  const blob = await download();
  await withCache(async (cache) => {
    // The file's name holds its hash, so anything else here is from another release.
    for (const outdated of await cache.keys()) await cache.delete(outdated);
    await cache.put(weightsUrl, new Response(blob));
  });
  return blob;
}

async function download(): Promise<Blob> {
  try {
    weightsState.update({ download: { loaded: 0, total: 0 } });
    const response = await fetch(weightsUrl);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const total = Number(response.headers.get('content-length'));
    let loaded = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        loaded += chunk.length;
        weightsState.update({ download: { loaded, total } });
        output.enqueue(chunk);
      },
    });
    return await new Response(response.body?.pipeThrough(counter)).blob();
  } catch (cause) {
    const file = weightsUrl.split('/').at(-1);
    throw new Error(`${file} could not be downloaded (${(cause as Error).message})`, { cause });
  } finally {
    weightsState.update({ download: undefined });
  }
}

/** A cache that is full or denied costs only a second download. */
async function withCache<Result>(
  use: (cache: Cache) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}
