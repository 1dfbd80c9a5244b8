import FILES from 'virtual:data-files';
import { DATA_CACHE } from '../../service-worker/messages.ts';

/** What a cache that is full or denied would not take, which lasts for this visit. */
const uncached = new Map<string, Blob>();

export async function readCached(file: string): Promise<Blob | undefined> {
  if (uncached.has(file)) return uncached.get(file);
  try {
    const response = await (await caches.open(DATA_CACHE)).match(FILES[file].url);
    return await response?.blob();
  } catch {
    return undefined;
  }
}

export async function keep(file: string, blob: Blob): Promise<void> {
  try {
    const cache = await caches.open(DATA_CACHE);
    await cache.put(FILES[file].url, new Response(blob));
    uncached.delete(file);
  } catch {
    uncached.set(file, blob);
  }
}
