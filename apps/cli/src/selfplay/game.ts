import {
  type AnalyzeOptions,
  analyzeOptionsFor,
  type Direction,
  type Engine,
  type Evaluator,
  type Game,
  type GameOptions,
  writeGame,
} from '@kibitz/engine';
import type { Fallback } from '@kibitz/play';

/** Unless a game is recorded, its history is dropped this often, while it is still cheap to free. */
const MOVES_PER_STRETCH = 32;

export interface GameRequest {
  /** Its goal ends the game. */
  readonly game: GameOptions & { readonly seed: number };
  /** Its place in the run, from 1. */
  readonly number: number;
  readonly ai: Pick<AnalyzeOptions, 'level' | 'evaluator'>;
  readonly maxMoves: number;
  readonly isRecorded: boolean;
  /** The folder in which the AI drafts its labelled positions, if they are wanted. */
  readonly drafts?: string | undefined;
}

export interface GameResult {
  readonly seed: number;
  readonly score: number;
  readonly maxTile: number;
  readonly moves: number;
}

export interface PlayedGame {
  readonly result: GameResult;
  /** The game as a save, if the request asked for that. */
  readonly record: string | undefined;
  readonly evaluator?: Evaluator | undefined;
  readonly fallback?: Fallback | undefined;
}

export interface Player {
  /** Adds each move to `tally[0]`: shared memory shows progress without a message a move. */
  playGame(request: GameRequest, tally: Float64Array): Promise<PlayedGame>;
}

/** Gives a legal move. `move` counts from 1. */
type ChooseMove = (game: Game, options: AnalyzeOptions, move: number) => Promise<Direction>;

/** The one loop for our AI and for a bot, so that both are asked the very same questions. */
export async function playGame(
  engine: Engine,
  request: GameRequest,
  tally: Float64Array,
  chooseMove: ChooseMove,
): Promise<PlayedGame> {
  let game = engine.newGame(request.game);
  const { settings } = game;
  const options = analyzeOptionsFor(game, request.ai);
  let moves = 0;

  while (moves < request.maxMoves && game.status === 'playing') {
    if (moves % MOVES_PER_STRETCH === 0 && !request.isRecorded) {
      game = engine.newGame({ ...settings, board: game.board, score: game.score });
    }
    game = game.move(await chooseMove(game, options, ++moves));
    tally[0]++;
  }

  return {
    result: { seed: settings.seed, score: game.score, maxTile: game.maxTile, moves },
    // Assisted, so that opening it sets no record for a person.
    record: request.isRecorded ? writeGame(game.markAssisted()) : undefined,
  };
}
