import { DIRECTIONS } from '@kibitz/engine';
import { engine } from './app.ts';

/** Left loses at once, whichever tile comes. Down is safe, as it brings the two 32s together. */
export const BRINK = '5789/3567/6789/0456';

export function after(game, ...directions) {
  return directions.reduce((next, direction) => next.move(direction), game);
}

/** Goes round the four directions, until the game has so many moves or is over. */
export function circling(options, moves) {
  let game = engine.newGame(options);
  for (let turn = 0; game.moveCount < moves && game.status === 'playing'; turn++) {
    game = game.move(DIRECTIONS[turn % 4]);
  }
  return game;
}
