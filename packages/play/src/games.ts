import { type Game, KibitzError } from '@kibitz/engine';

/** A board with no tile and no history offers nothing to play, undo or review. */
export function isBlank(game: Game): boolean {
  return game.maxTile === 0 && !game.canUndo && !game.canRedo;
}

/** Passes a game on, or refuses a blank one. */
export function playable(game: Game): Game {
  if (isBlank(game)) throw new KibitzError('invalid-board', 'the board has no tiles');
  return game;
}
