import {
  type AnalyzeOptions,
  createEngine,
  type Engine,
  type EngineOptions,
  type Evaluator,
  type GameOptions,
} from '@kibitz/engine';
import type { Fallback, Solver } from '@kibitz/play';

/** History is dropped this often, so that memory stays flat however long a game runs. */
const MOVES_PER_STRETCH = 1024;

export interface GameRequest {
  readonly game: GameOptions;
  readonly ai: Omit<AnalyzeOptions, 'fourRate'>;
  readonly maxMoves: number;
  /** The tile that ends the game. */
  readonly until: number;
}

export interface GameResult {
  readonly seed: number;
  readonly score: number;
  readonly maxTile: number;
  readonly moves: number;
}

export interface PlayedGame {
  readonly result: GameResult;
  readonly evaluator: Evaluator | undefined;
  readonly fallback: Fallback | undefined;
}

export interface Player {
  /** Adds each move to `tally[0]`: shared memory shows progress without a message a move. */
  playGame(request: GameRequest, tally: Float64Array): Promise<PlayedGame>;
}

export function createPlayer(solver: Solver, options: EngineOptions): Player {
  let loading: Promise<Engine> | undefined;

  return {
    async playGame(request, tally): Promise<PlayedGame> {
      loading ??= createEngine(options);
      const engine = await loading;
      let game = engine.newGame({ ...request.game, goal: null });
      const { settings } = game;
      const ai = { ...request.ai, fourRate: settings.fourRate };
      let evaluator: Evaluator | undefined;
      let fallback: Fallback | undefined;
      let moves = 0;

      while (moves < request.maxMoves && game.maxTile < request.until) {
        const reply = await solver.analyze(game.board, ai);
        evaluator = reply.value.evaluator;
        fallback ??= reply.fallback;
        if (!reply.value.best) break;
        game = game.move(reply.value.best);
        moves++;
        tally[0]++;
        if (moves % MOVES_PER_STRETCH === 0) {
          game = engine.newGame({ ...settings, board: game.board, score: game.score });
        }
      }

      const result = { seed: settings.seed, score: game.score, maxTile: game.maxTile, moves };
      return { result, evaluator, fallback };
    },
  };
}
