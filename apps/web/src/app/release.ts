import { createObservable } from '@kibitz/play';

/** Once a later release is ready, `update` moves this tab to it. */
export const release = createObservable<{ readonly update: (() => void) | undefined }>({
  update: undefined,
});

/** A browser looks by itself only when a page is opened, and a tab may stay open for weeks. */
export function lookForRelease(): void {
  navigator.serviceWorker
    ?.getRegistration()
    .then((registration) => registration?.update())
    .catch(() => {});
}
