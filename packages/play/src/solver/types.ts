import type {
  Analysis,
  AnalyzeOptions,
  Board,
  Direction,
  EngineOptions,
  GameOptions,
  GradedMove,
  Level,
  Tile,
} from '@kibitz/engine';

/** Why the heuristic stood in for the learned evaluator. */
export interface Fallback {
  readonly reason: 'loading' | 'unavailable';
  /** The same in a sentence for a player. */
  readonly text: string;
}

export interface Reply<Value> {
  readonly value: Value;
  readonly fallback: Fallback | undefined;
}

export interface PlayedMove {
  readonly board: Board;
  readonly direction: Direction;
}

export interface BatchRequest {
  /** A game without its history. The seed and the board settle its tiles to come. */
  readonly position: GameOptions & { readonly board: Board };
  readonly level: Level;
  /** The batch ends with the first move that finishes after so many milliseconds. */
  readonly duration: number;
}

export interface BatchMove {
  readonly direction: Direction;
  readonly tile: Tile;
}

export interface Batch {
  readonly moves: readonly BatchMove[];
  /** The board that the moves lead to, unless the game ends there. */
  readonly onward: Board | undefined;
}

/** The AI. All that it takes and gives is plain data, so that it can live in a worker. */
export interface Solver {
  analyze(board: Board, options: AnalyzeOptions): Promise<Reply<Analysis>>;
  grade(moves: readonly PlayedMove[], options: AnalyzeOptions): Promise<Reply<GradedMove[]>>;
  playBatch(request: BatchRequest): Promise<Reply<Batch>>;
}

export interface SolverOptions extends EngineOptions {
  /**
   * Gets the weights where that is slow. It is called on first need, and again a while after a
   * failure. Meanwhile the heuristic hints and plays; grading waits.
   */
  readonly download?: (() => Promise<Uint8Array | ArrayBuffer>) | undefined;
}
