import type { Board, Direction } from '../board/types.ts';
import type { MissingData } from '../data/file.ts';
import type { AnalyzeOptions, Evaluator } from '../search/types.ts';
import type { Grade, Reason } from './analysis.ts';

/**
 * The verdict on one move. It is plain data, so that it can come from a worker. The engine always
 * gives `target`, `reach` and `reaches`, and `summarizeReview` does without them.
 */
export interface GradedMove {
  readonly played: Direction;
  readonly best: Direction;
  readonly grade: Grade;
  /** The estimated chance, from 0 to 1, of surviving the stretch ahead after the played move. */
  readonly chance: number;
  /** How much more `chance` the best move had. */
  readonly cost: number;
  /** Why a move was marked down, or a note on a `good` one that gave up the corner. */
  readonly reason?: Reason;
  /** The tile being played for, and the chance to build it after this move and after each legal one. */
  readonly target?: number;
  readonly reach?: number;
  readonly reaches?: Readonly<Partial<Record<Direction, number>>>;
  /** Set where the heuristic sees no danger, and so cannot tell moves apart. */
  readonly unsure?: true;
  /** On the small boards that have a network: the points to come after it, and those thrown away. */
  readonly points?: number;
  readonly pointsLost?: number;
  /** Set where a table has the exact values of both the played move and the best. */
  readonly exact?: true;
  /** The exact chance that the very next tile ended the game. */
  readonly risk: number;
  readonly evaluator: Evaluator;
  /** Set where a lesser evaluator stood in, for want of these files. */
  readonly missing?: readonly MissingData[];
}

export interface Ending {
  /**
   * `move`: a bad move lost the game. `luck`: an unlikely tile did, after sound moves.
   * `drift`: the position wore down, with no one move or tile to blame.
   */
  readonly cause: 'move' | 'luck' | 'drift';
  /** The index of the move to blame, or of the move that the tile followed. */
  readonly move: number;
  /** Where no move is to blame: the index of the last mistake, if it came shortly before the end. */
  readonly lastMistake?: number;
  /** The same in words for a player. */
  readonly text: string;
}

/** The moves spent on one tile. */
export interface Stage {
  readonly tile: number;
  /** The index of its first move, and of the one after its last. */
  readonly from: number;
  readonly to: number;
  readonly built: boolean;
  readonly accuracy: number;
}

export interface Review {
  /** The final board. */
  readonly board: Board;
  readonly score: number;
  /** From 0 to 100. */
  readonly accuracy: number;
  readonly moves: readonly GradedMove[];
  readonly counts: Readonly<Record<Grade, number>>;
  /** How many verdicts are `unsure`. Accuracy judges those moves by rule of thumb. */
  readonly unsure: number;
  readonly stages: readonly Stage[];
  /** The indexes of the costliest moves of a few different moments, in order of play. */
  readonly turningPoints: readonly number[];
  /** The turning point that mattered most: the move that lost the game, or else the costliest. */
  readonly keyMove: number | undefined;
  /** Why the game was lost, if it was. */
  readonly ending: Ending | undefined;
}

export interface ReviewOptions extends Omit<AnalyzeOptions, 'goal' | 'explain'> {
  /** Called with each verdict as it is found. */
  readonly onMove?: ((move: GradedMove, index: number) => void) | undefined;
}
