import type { PendingMove } from '@kibitz/play';
import { useState } from 'react';
import { useServices } from '../app/services.ts';

/** How the player tells the adviser which tile the other game added. */
export interface TileEntry {
  readonly value: number;
  readonly setValue: (value: number) => void;
  /** Set while a move waits for its tile. */
  readonly pick: ((index: number) => void) | undefined;
}

export function useTileEntry(pending: PendingMove | undefined): TileEntry {
  const { controller } = useServices();
  const [value, setValue] = useState(2);

  function pick(index: number): void {
    if (pending?.board.flat()[index] !== 0) return;
    controller.supplyTile({ index, value });
    setValue(2);
  }

  return { value, setValue, pick: pending && pick };
}
