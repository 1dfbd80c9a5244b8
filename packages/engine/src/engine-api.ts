import type { Game, GameOptions } from './game/types.ts';
import type { GradedMove, Review, ReviewOptions } from './review/types.ts';
import type { Analysis, AnalyzeOptions, Board, Direction, Slide } from './types.ts';

export interface EngineOptions {
  /** Default: `auto`, which is `wasm` where it runs. Asking for `wasm` never falls back. */
  readonly backend?: 'auto' | 'wasm' | 'ts' | undefined;
  /** The learned evaluator's data, or where to get it on first use. Default: the package's own. */
  readonly weights?: URL | string | Uint8Array | ArrayBuffer | undefined;
}

export interface Engine {
  readonly backend: 'wasm' | 'ts';
  /** Slides without a new tile. Undefined where nothing moves. */
  slide(board: Board, direction: Direction): Slide | undefined;
  legalMoves(board: Board): Direction[];
  /** Values every legal move, on the calling thread. */
  analyze(board: Board, options?: AnalyzeOptions): Promise<Analysis>;
  newGame(options?: GameOptions): Game;
  /** Opens a game or a position in any known format. `options` apply to a bare position. */
  readGame(input: string | Uint8Array, options?: GameOptions): Game;
  /** Grades one move: a quick look, then a recheck at `level` before marking it down. */
  gradeMove(board: Board, played: Direction, options?: AnalyzeOptions): Promise<GradedMove>;
  /** Grades every move and sums the game up. `fourRate` defaults to the game's own. */
  review(game: Game, options?: ReviewOptions): Promise<Review>;
}
