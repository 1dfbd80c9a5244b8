import type { Board } from '@kibitz/engine';
import type { Controller } from '@kibitz/play';

/** Starts advice on a copy of another game's position, under the present game's rules. */
export function adviseOn(
  controller: Controller,
  { board, score }: { readonly board: Board; readonly score?: number },
): void {
  const { rules, fourRate, spawner } = controller.getState().game.settings;
  controller.newGame({ rules, fourRate, spawner, board, score });
  controller.setAdvising(true);
}
