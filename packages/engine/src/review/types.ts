import type { AnalyzeOptions, Board, Direction, Evaluator, MissingData } from '../types.ts';

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The verdict on one move. It is plain data, so that it can come from a worker. */
export interface GradedMove {
  readonly played: Direction;
  readonly best: Direction;
  readonly grade: Grade;
  /** The estimated chance, from 0 to 1, of surviving the stretch ahead after the played move. */
  readonly chance: number;
  /** How much more `chance` the best move had. */
  readonly cost: number;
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
  /** The same in one sentence for a player. */
  readonly text: string;
}

export interface Review {
  /** The final board. */
  readonly board: Board;
  readonly score: number;
  /** From 0 to 100. */
  readonly accuracy: number;
  readonly moves: readonly GradedMove[];
  readonly counts: Readonly<Record<Grade, number>>;
  /** The indexes of the few costliest moves, in order of play. */
  readonly turningPoints: readonly number[];
  /** Why the game was lost, if it was. */
  readonly ending: Ending | undefined;
}

export interface ReviewOptions extends Omit<AnalyzeOptions, 'goal'> {
  /** Called with each verdict as it is found. */
  readonly onMove?: ((move: GradedMove, index: number) => void) | undefined;
}
