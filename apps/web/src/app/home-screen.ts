import { commonText, shellText } from '@kibitz/play';
import type { Services } from './services.ts';

/** On iOS an app on the Home Screen has storage of its own, so it starts without the browser's games. */
export function offerToCarryOver({ controller, view }: Services): void {
  const isOnHomeScreen = 'standalone' in navigator && navigator.standalone === true;
  if (!isOnHomeScreen || controller.wouldKeep() || controller.bestScores().length > 0) return;
  const text = shellText.carryOver();
  function restore(): void {
    view.dismiss((message) => message.text === text);
    view.open({ name: 'backup' });
  }
  view.tell({
    text,
    action: { label: commonText.restore(), run: restore },
    lasts: true,
  });
}
