import { estimateSkill, type GameResult, type GameSettings } from '@kibitz/engine';
import { isFinished } from './games.ts';
import { originOf } from './own-play.ts';
import type { GameSummary } from './types.ts';

/** Enough to steady the estimate, and few enough that it follows a player who gets better. */
const RECENT_GAMES = 20;

type Table = Pick<GameSettings, 'size' | 'fourRate' | 'spawner'>;

/** Whether a game shows how its player does alone. One that stopped at a win shows the least that they do. */
export function showsSkill(game: GameSummary): boolean {
  return isFinished(game) && !game.assisted && originOf(game) === 'own';
}

/** The results that tell a player's skill at one table, from their games, given the latest first. */
export function resultsAmong(
  games: readonly GameSummary[],
  { size, fourRate, spawner }: Table,
): GameResult[] {
  const isAlike = (game: GameSummary): boolean =>
    game.size.rows === size.rows &&
    game.size.cols === size.cols &&
    game.fourRate === fourRate &&
    game.spawner === spawner;
  const recent = games.filter((game) => isAlike(game) && showsSkill(game)).slice(0, RECENT_GAMES);
  return recent.map(({ score, status }) => ({ score, isLost: status === 'lost' }));
}

export function skillAmong(games: readonly GameSummary[], table: Table): number {
  return estimateSkill(resultsAmong(games, table), table.size);
}

/** The skill that the player had at each game's end. The games are of one kind, in order of play. */
export function skillOverTime(games: readonly GameSummary[]): number[] {
  return games.map((game, at) =>
    skillAmong(games.slice(Math.max(at + 1 - RECENT_GAMES, 0), at + 1), game),
  );
}
