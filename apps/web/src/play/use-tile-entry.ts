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
  const [choice, setChoice] = useState<{ value: number; move: PendingMove | undefined }>();
  // A 4 is chosen for one move, whether that is completed or called off.
  const value = choice && choice.move === pending ? choice.value : 2;
  const setValue = (value: number): void => setChoice(pending && { value, move: pending });

  function pick(index: number): void {
    if (pending?.board.flat()[index] !== 0) return;
    controller.supplyTile({ index, value });
  }

  return { value, setValue, pick: pending && pick };
}
