import type { Services } from './services.ts';

/** On iOS an app on the Home Screen has storage of its own, so it starts without the browser's games. */
export function offerToCarryOver({ controller, view }: Services): void {
  const isOnHomeScreen = 'standalone' in navigator && navigator.standalone === true;
  if (!isOnHomeScreen || controller.wouldKeep() || controller.bestScores().length > 0) return;
  function restore(): void {
    view.tell(undefined);
    view.open({ name: 'backup' });
  }
  view.tell({
    text: 'Games that you played in the browser are not here. Back them up there, and restore them here.',
    action: { label: 'Restore', run: restore },
  });
}
