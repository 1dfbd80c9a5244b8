import FILES from 'virtual:data-files';
import type { Message } from '../../service-worker/messages.ts';
import { release } from './release.ts';
import type { Services } from './services.ts';

/** Time for the first move to go ahead of the download of everything else. */
const GRACE_DELAY = 3000;

/** Installs the service worker at the first change to the game, or soon anyway. */
export async function keepOffline({ controller, view }: Services): Promise<void> {
  const servedBy = navigator.serviceWorker?.controller;
  await new Promise<void>((resolve) => {
    const { revision } = controller.getState();
    const unsubscribe = controller.subscribe(() => {
      if (controller.getState().revision === revision) return;
      unsubscribe();
      resolve();
    });
    setTimeout(resolve, GRACE_DELAY);
  });

  // Where service workers are missing or denied, the page still works online.
  const registration = await register().catch(() => undefined);
  if (!registration) return;
  const data = Object.values(FILES).map(({ url }) => new URL(url, location.href).href);
  registration.active?.postMessage({
    type: 'OPENED',
    script: import.meta.url,
    data,
  } satisfies Message);

  /** A new release waits until the player asks for it, and the game is safe. */
  function offerUpdate(): void {
    const isWaiting = registration?.waiting && navigator.serviceWorker.controller;
    // Another tab may have chosen Update already.
    const isReplaced = servedBy?.state === 'redundant';
    if (!isWaiting && !isReplaced) return;
    release.update({ update });
    view.tell({ text: 'A new version is ready.', action: { label: 'Update', run: update } });
  }

  async function update(): Promise<void> {
    controller.stop();
    await controller.saved();
    if (controller.getState().unsaved) {
      view.tell({ text: 'This game is not saved, so the update waits for your next visit.' });
    } else if (registration?.waiting) {
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      registration.waiting.postMessage({ type: 'SKIP_WAITING' } satisfies Message);
    } else {
      location.reload();
    }
  }

  const watchInstall = (): void =>
    registration.installing?.addEventListener('statechange', offerUpdate);
  registration.addEventListener('updatefound', watchInstall);
  watchInstall();
  offerUpdate();
}

async function register(): Promise<ServiceWorkerRegistration> {
  const script = new URL('sw.js', location.href).href;
  const known = await navigator.serviceWorker.getRegistration();
  if (known?.active?.scriptURL === script) return known;
  // The folder's address without its last slash is outside the scope, unless the host allows it.
  const { headers } = await fetch(script, { method: 'HEAD' });
  const allowed = new URL(headers.get('service-worker-allowed') ?? '.', script).href;
  const folder = new URL('.', script).href;
  const bare = folder.slice(0, -1);
  return navigator.serviceWorker.register(script, {
    scope: bare.startsWith(allowed) ? bare : folder,
  });
}
