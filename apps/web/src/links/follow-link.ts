import type { Referee } from '@kibitz/engine';
import { shellText } from '@kibitz/play';
import { offerReload, type View } from '../app/view.ts';
import type { LinkedGame } from './linked-game.ts';
/** The game that the address asks for. A bad link gets a message in its place. */
export async function gameInAddress(engine: Referee, view: View): Promise<LinkedGame | undefined> {
  const { hash } = location;
  if (!hash) return undefined;
  // Most visits follow no link, and can do without the reader of boards.
  const reader = await import('./linked-game.ts').catch(() => undefined);
  if (reader) return reader.linkedGame(engine, view, hash);
  function reload(): void {
    history.replaceState(null, '', hash);
    location.reload();
  }
  view.tell(offerReload(shellText.linksFailed(), reload));
  return undefined;
}
