import type { Game } from '@kibitz/engine';
import type { Animation } from './sprites.ts';

export function lastStepOf(game: Game, id: number): Animation {
  return { id, motion: game.motion(), appeared: game.lastStep?.tile.index };
}

/** The way back to `game` from the step that was just taken back. */
export function undoingTo(game: Game, id: number): Animation {
  return { id, motion: game.redo().motion(), backwards: true };
}
