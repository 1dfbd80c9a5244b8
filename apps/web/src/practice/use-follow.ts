import type { MenuRow } from '@kibitz/play';
import { useRef } from 'react';
import { useServices } from '../app/services.ts';
/** Goes where a row of a menu, or an offer, leads. */
export function useFollow(): (opens: MenuRow['opens']) => Promise<void> {
  const { show, showGame } = useServices().view;
  const isBusy = useRef(false);
  return async (opens) => {
    if (!('game' in opens))
      return show('topic' in opens ? { name: opens.topic } : { name: 'drill', choice: opens });
    // A second tap, while the first still reads the store, would deal a second game.
    if (isBusy.current) return;
    isBusy.current = true;
    await opens.game();
    isBusy.current = false;
    showGame();
  };
}
