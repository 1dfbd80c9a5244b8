import { dayAt, MINUTE } from './clock.ts';
import { countOwnMoves, originOf } from './own-play.ts';
import type { GameSummary } from './types.ts';
/** So many moves of the player's own earn a day. */
export const MOVES_TO_EARN = 50;
/** A deal that was begun before midnight can earn its day for so long after. */
const GRACE = 60 * MINUTE;

export function earnsItsDay(game: GameSummary): boolean {
  return (
    countOwnMoves(game) >= MOVES_TO_EARN || (originOf(game) === 'own' && game.status === 'lost')
  );
}

/** Whether a game is the deal of a day that is over, and did not earn that day. */
export function hasMissedItsDay(game: GameSummary, now: number): boolean {
  const { daily } = game.notes;
  return daily !== undefined && daily.date < dayAt(now - GRACE).date && !earnsItsDay(game);
}
