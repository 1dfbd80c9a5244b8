import type { Services } from './services.ts';

/** Time for the first move to go ahead of the download of everything else. */
const GRACE_DELAY = 3000;

/** Installs the service worker at the first change to the game, or soon anyway. */
export async function keepOffline({ controller, view }: Services): Promise<void> {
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
  const registration = await navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
  if (!registration) return;

  /** A new release waits until the player asks for it, and the game is safe. */
  function offerUpdate(): void {
    if (!registration?.waiting || !navigator.serviceWorker.controller) return;
    view.tell({ text: 'A new version is ready.', action: { label: 'Update', run: update } });
  }

  async function update(): Promise<void> {
    controller.stop();
    await controller.saved();
    if (controller.getState().unsaved) {
      view.tell({ text: 'This game is not saved, so the update waits for your next visit.' });
    } else if (registration?.waiting) {
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      registration.waiting.postMessage({ type: 'SKIP_WAITING' });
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
