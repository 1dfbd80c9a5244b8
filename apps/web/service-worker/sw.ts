// Serves the site offline. Unlike Workbox's usual worker, it keeps an earlier release's files for as
// long as a tab may still need them, and touches no other site's caches.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { DATA_CACHE, type Message } from './messages.ts';

declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: PrecacheEntry[] };

const FOLDER = new URL('.', self.location.href).href;
const ASSETS = `${FOLDER}assets/`;

const site = new PrecacheController();
site.addToCacheList(self.__WB_MANIFEST);

registerRoute(new PrecacheRoute(site, { ignoreURLParametersMatching: [/./] }));
// The page caches the data and its language itself, and must see its own requests fail.
registerRoute(
  ({ url }) => url.href.startsWith(ASSETS) && !/\.(bin|ftl)$/.test(url.pathname),
  async ({ request }) =>
    (await caches.match(request.url, { cacheName: site.strategy.cacheName })) ?? fetch(request),
);
registerRoute(
  ({ url }) => `${url.origin}${url.pathname}/` === FOLDER,
  async ({ url }) => Response.redirect(FOLDER + url.search),
);

self.addEventListener('install', (event) => site.install(event));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  const message: Message | undefined = event.data;
  if (message?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (message?.type === 'OPENED') event.waitUntil(dropOutdated(event, message));
});

/** Only a tab of this release that is alone proves that nobody needs another release's files. */
async function dropOutdated(
  event: ExtendableEvent,
  { script, data }: Extract<Message, { type: 'OPENED' }>,
): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(FOLDER)).length === 1;
  const { installing, waiting } = self.registration;
  if (!isAlone || !site.getCacheKeyForURL(script) || installing || waiting) return;
  await site.activate(event);
  const cache = await caches.open(DATA_CACHE);
  for (const { url } of await cache.keys()) {
    if (url.startsWith(ASSETS) && !data.includes(url)) await cache.delete(url);
  }
}
