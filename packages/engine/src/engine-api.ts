import type { Board, Direction, Outcome, Slide } from './board/types.ts';
import type { Review, ReviewOptions } from './coach/review/types.ts';
import type { Analysis, GradedMove } from './coach/types.ts';
import type { ReadOptions } from './formats/read-board.ts';
import type { Reading } from './formats/read-game.ts';
import type { Batch, BatchOptions } from './game/batch-types.ts';
import type { Game, GameOptions } from './game/types.ts';
import type { AnalyzeOptions } from './search/types.ts';

export interface EngineOptions {
  /** Default: `auto`, which is `wasm` where it runs. Asking for `wasm` never falls back. */
  readonly backend?: 'auto' | 'wasm' | 'ts' | undefined;
  /**
   * Where the data files are: a folder's URL or path, each file's URL or path by its name, or a
   * function from a file's name to its bytes. Each is read on first need. Default: the package's
   * own, or none from `@kibitz/engine/slim`.
   */
  readonly data?:
    | URL
    | string
    | Readonly<Record<string, URL | string>>
    | ((file: string) => Uint8Array | ArrayBuffer | Promise<Uint8Array | ArrayBuffer>)
    | undefined;
}

export interface Engine {
  readonly backend: 'wasm' | 'ts';
  /** Slides without a new tile. Undefined where nothing moves. It may merge past `maxTile`. */
  slide(board: Board, direction: Direction): Slide | undefined;
  legalMoves(board: Board): Direction[];
  /** Every tile that can land on a board, with its chance. `fourRate` defaults to 0.1. */
  outcomes(board: Board, fourRate?: number): Outcome[];
  /** Values every legal move, on the calling thread. */
  analyze(board: Board, options?: AnalyzeOptions): Promise<Analysis>;
  newGame(options?: GameOptions): Game;
  /** Many games that step together over typed arrays, for learning and for play-outs. */
  newBatch(options: BatchOptions): Batch;
  /** Opens a game or a position in any known format. `options` apply to a bare position. */
  readGame(input: string | Uint8Array, options?: GameOptions & ReadOptions): Game;
  /** As `readGame`, with what the reader had to assume. */
  readInput(input: string | Uint8Array, options?: GameOptions & ReadOptions): Reading;
  /** Grades one move, as `explain` would. */
  gradeMove(board: Board, played: Direction, options?: AnalyzeOptions): Promise<GradedMove>;
  /** Grades every move and sums the game up. The goal is the game's, as by default is `fourRate`. */
  review(game: Game, options?: ReviewOptions): Promise<Review>;
  /** A data file that could not be had is left alone for 30 s. This ends the wait. */
  retryData(): void;
}

/** The rules alone. Any `Engine` will do for one. */
export interface Referee
  extends Pick<Engine, 'backend' | 'slide' | 'legalMoves' | 'newGame' | 'newBatch'> {
  /** Opens a Kibitz save. */
  readGame(text: string): Game;
}
