import FILES from 'virtual:data-files';

const CACHE = 'kibitz-weights';

/** What a cache that is full or denied would not take, which lasts for this visit. */
const uncached = new Map<string, Blob>();

export async function readCached(file: string): Promise<Blob | undefined> {
  if (uncached.has(file)) return uncached.get(file);
  try {
    const response = await (await caches.open(CACHE)).match(FILES[file].url);
    return await response?.blob();
  } catch {
    return undefined;
  }
}

export async function keep(file: string, blob: Blob): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    await dropOutdated(cache);
    await cache.put(FILES[file].url, new Response(blob));
    uncached.delete(file);
  } catch {
    uncached.set(file, blob);
  }
}

/** Deletes the files of other releases. Those of a site elsewhere on this origin stay. */
async function dropOutdated(cache: Cache): Promise<void> {
  const current = Object.values(FILES).map(({ url }) => new URL(url, location.href).href);
  const folder = new URL('.', current[0]).href;
  for (const { url } of await cache.keys()) {
    if (url.startsWith(folder) && !current.includes(url)) await cache.delete(url);
  }
}
