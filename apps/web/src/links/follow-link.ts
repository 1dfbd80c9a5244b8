import { type Engine, type Game, readLink } from '@kibitz/engine';
import { messageOf, playable } from '@kibitz/play';
import type { View } from '../app/view.ts';

/** The game that the address asks for. A bad link gets a message in its place. */
export function gameInAddress(engine: Engine, view: View): Game | undefined {
  try {
    const options = readLink(location.hash);
    return options && playable(engine.newGame(options));
  } catch (error) {
    view.tell({ text: `That link cannot be opened: ${messageOf(error)}.` });
    return undefined;
  }
}
