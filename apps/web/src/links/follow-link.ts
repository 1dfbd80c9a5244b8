import type { Game, Referee } from '@kibitz/engine';
import { messageOf } from '@kibitz/play';
import type { Services } from '../app/services.ts';
import type { View } from '../app/view.ts';

/** The game that the address asks for. A bad link gets a message in its place. */
export async function gameInAddress(engine: Referee, view: View): Promise<Game | undefined> {
  const { hash } = location;
  if (!hash) return undefined;
  // Most visits follow no link, and can do without the reader of boards.
  const reader = await import('./linked-game.ts').catch(() => undefined);
  if (!reader) {
    view.tell({
      text: 'The part of the page that opens links could not be loaded.',
      action: { label: 'Reload', run: () => reloadAt(hash) },
    });
    return undefined;
  }
  try {
    return reader.linkedGame(engine, hash);
  } catch (error) {
    view.tell({ text: `That link cannot be opened: ${messageOf(error)}.` });
    return undefined;
  }
}

/** A browser remembers a failed import until the page is loaded again. */
function reloadAt(hash: string): void {
  history.replaceState(null, '', hash);
  location.reload();
}

/** What to say of a link to another day's deal, which unlike today's is an ordinary game. */
export function tellOfOtherDay(link: string, { controller, view }: Services): void {
  const date = new URLSearchParams(link.slice(1)).get('daily');
  if (!date || controller.getState().notes.daily) return;
  view.tell({ text: `This is the deal of ${date}. Only today’s counts toward a streak.` });
}
