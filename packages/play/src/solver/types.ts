import type {
  Analysis,
  AnalyzeOptions,
  Board,
  Direction,
  EngineOptions,
  Evaluator,
  Game,
  GameOptions,
  GradedMove,
  Level,
  MissingData,
  Tile,
} from '@kibitz/engine';

/** Says that a lesser evaluator stood in, and why. */
export interface Fallback {
  /** `loading` where the data has been sent for. */
  readonly reason: 'loading' | 'unavailable';
  /** The stand-in. */
  readonly evaluator: Evaluator;
  readonly missing: readonly MissingData[];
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

export interface LineStep extends BatchMove {
  /** With the new tile on it. */
  readonly board: Board;
}

/** A move, and a few by the AI after it. */
export interface Line {
  readonly steps: readonly LineStep[];
  readonly status: Game['status'];
}

/** The AI. All that it takes and gives is plain data, so that it can live in a worker. */
export interface Solver {
  analyze(board: Board, options: AnalyzeOptions): Promise<Reply<Analysis>>;
  grade(moves: readonly PlayedMove[], options: AnalyzeOptions): Promise<Reply<GradedMove[]>>;
  playBatch(request: BatchRequest): Promise<Reply<Batch>>;
  /** A typical way for the game to go on from a move. */
  playLine(first: PlayedMove, options: AnalyzeOptions): Promise<Line>;
  /** Resolves when a file that is on its way has come, or at once if none is. */
  awaitData(): Promise<void>;
}

/** The way to the engine's data files, where getting them is slow and may fail. */
export interface DataSupply {
  /** Gives a file if it is at hand, and never waits for a network. */
  read(file: string): Promise<Uint8Array | ArrayBuffer | undefined>;
  /**
   * Resolves once `read` has the file, however many tries that takes. `refused` says that the engine
   * could not use what `read` gave. Without it, the solver makes do with the files at hand.
   */
  readonly fetch?: ((file: string, why: 'absent' | 'refused') => Promise<void>) | undefined;
}

export interface SolverOptions extends EngineOptions {
  /** Takes the place of `data`. While a file is fetched, a stand-in hints and plays; grading waits. */
  readonly supply?: DataSupply | undefined;
}
