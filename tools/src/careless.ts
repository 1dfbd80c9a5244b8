import type { Board, Engine, Game } from '@kibitz/engine';
import { type Player, play } from './games.ts';
import { playAs, somePerson } from './people/person.ts';
import { pick } from './seeds.ts';

const RANDOM_SHARES = [0.1, 0.3, 1];
const MOST_MOVES = 400;

/** Plays on as a person might: by habit, or well but with lapses. */
export async function playCarelessly(
  engine: Engine,
  start: Game,
  player: Player,
  random: () => number,
): Promise<Game> {
  if (random() < 0.75) return playAs(somePerson(random), start);
  const randomShare = pick(RANDOM_SHARES, random);
  const isDone = ({ moveCount }: Game): boolean => moveCount >= MOST_MOVES;
  return play(engine, start, { ...player, randomShare }, isDone);
}

/** A board of a game that has moves, more often from near the end, where the chance is in doubt. */
export function lateBoard(game: Game, random: () => number): Board {
  const back = Math.floor(random() ** 3 * Math.min(game.moveCount, MOST_MOVES));
  return game.at(game.moveCount - 1 - back).board;
}
