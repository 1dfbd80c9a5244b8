import type { AnalyzeOptions, Board, Engine, Game } from '@kibitz/engine';
import { analyzeOptionsFor } from '@kibitz/engine';
import { seededRandom } from './seeds.ts';

export interface Player extends AnalyzeOptions {
  /** The share of moves made at random. Default: none. */
  readonly randomShare?: number;
}

/** Plays on until the game is lost or `isDone` says so. The default level is `fast`. */
export async function play(
  engine: Engine,
  start: Game,
  player: Player,
  isDone: (game: Game) => boolean = () => false,
): Promise<Game> {
  const random = seededRandom(start.settings.seed);
  const options = analyzeOptionsFor(start, { level: 'fast', ...player });
  let game = start;
  while (game.status === 'playing' && !isDone(game)) {
    const legal = engine.legalMoves(game.board);
    const isRandom = random() < (player.randomShare ?? 0);
    const best = isRandom ? undefined : (await engine.analyze(game.board, options)).best;
    game = game.move(best ?? legal[Math.floor(random() * legal.length)]);
  }
  return game;
}

/** Boards spread evenly over a game. */
export function spreadOver(game: Game, count: number): Board[] {
  return Array.from(
    { length: count },
    (_, index) => game.at(Math.floor((index * game.moveCount) / count)).board,
  );
}
