import FILES from 'virtual:data-files';
import { commonText, shellText } from '@kibitz/play';
import type { Message } from '../../service-worker/messages.ts';
import { LANGUAGES } from './language.ts';
import { release } from './release.ts';
import type { Services } from './services.ts';

/** Installs the service worker, and offers each new release. `script` is this release's own. */
export async function keepOffline(
  { controller, view }: Services,
  script: string,
  servedBy: ServiceWorker | null | undefined,
): Promise<void> {
  // Where service workers are missing or denied, the page still works online.
  const registration = await register().catch(() => undefined);
  if (!registration) return;
  const data = [...Object.values(FILES), ...Object.values(LANGUAGES)].flatMap(({ url }) =>
    url ? new URL(url, location.href).href : [],
  );
  registration.active?.postMessage({
    type: 'OPENED',
    script,
    data,
  } satisfies Message);

  /** A new release waits until the player asks for it, and the game is safe. */
  function offerUpdate(): void {
    const isWaiting = registration?.waiting && navigator.serviceWorker.controller;
    // Another tab may have chosen Update already.
    const isReplaced = servedBy?.state === 'redundant';
    if (!isWaiting && !isReplaced) return;
    release.update({ update });
    view.tell({
      text: shellText.newVersion(),
      action: { label: commonText.update(), run: update },
      lasts: true,
    });
  }

  async function update(): Promise<void> {
    controller.stop();
    await controller.saved();
    if (controller.getState().unsaved) {
      view.tell({ text: shellText.updateWaits() });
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
