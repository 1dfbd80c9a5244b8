import type { Game, Referee } from '@kibitz/engine';
import { messageOf } from '@kibitz/play';
import type { View } from '../app/view.ts';

/** The game that the address asks for. A bad link gets a message in its place. */
export async function gameInAddress(engine: Referee, view: View): Promise<Game | undefined> {
  const { hash } = location;
  if (!hash) return undefined;
  try {
    // Most visits follow no link, and can do without the reader of boards.
    return (await import('./linked-game.ts')).linkedGame(engine, hash);
  } catch (error) {
    view.tell({ text: `That link cannot be opened: ${messageOf(error)}.` });
    return undefined;
  }
}
