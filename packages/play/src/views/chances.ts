import { oddsText } from '../catalogue/en/odds.ts';
import { createObservable, type Observable } from '../model/observable.ts';
import type { Whose } from '../words/odds.ts';
/** Whose chances are on show. An app has one choice for hints and reviews alike. */
export interface Chances extends Observable<{ readonly whose: Whose }> {
  toggle(): void;
}

/** It begins with the player's own. */
export function createChances(): Chances {
  const { getState, subscribe, update } = createObservable<{ whose: Whose }>({ whose: 'yours' });
  return {
    getState,
    subscribe,
    toggle: () => update({ whose: getState().whose === 'yours' ? 'ai' : 'yours' }),
  };
}

/** The name of the chance that `toggle` would show. */
export function describeToggle(whose: Whose): string {
  return whose === 'yours' ? oddsText.seeAi() : oddsText.seeYours();
}
