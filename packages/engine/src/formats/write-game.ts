import { checkChoice } from '../board/arguments.ts';
import { ImmutableGame } from '../game/game.ts';
import type { Game } from '../game/types.ts';
import { writeJournal } from './journal/write.ts';
import { writeVerse } from './verse/write.ts';

export type GameFormat = 'kibitz' | 'verse';

/** A whole game as text. Only `kibitz` can hold every game, with its settings and undone moves. */
export function writeGame(game: Game, format: GameFormat = 'kibitz'): string {
  const state = ImmutableGame.stateOf(game);
  checkChoice('format', format, ['kibitz', 'verse']);
  return format === 'verse' ? writeVerse(state) : writeJournal(state);
}
