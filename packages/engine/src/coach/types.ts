import type { Board, Direction } from '../board/types.ts';
import type { MissingData } from '../data/file.ts';
import type { AnalyzeOptions, Evaluator } from '../search/types.ts';
import type { Builds, Grade, Plan, Reason } from './analysis.ts';
import type { FormationName } from './endgame.ts';

/** The verdict on one move. It is plain data, so that it can come from a worker. */
export interface GradedMove {
  readonly played: Direction;
  readonly best: Direction;
  readonly grade: Grade;
  /** The estimated chance, from 0 to 1, of surviving the stretch ahead after the played move. */
  readonly chance: number;
  /** How much more `chance` the best move had. */
  readonly cost: number;
  /** Why a move was marked down, or a note on a `good` one that gave up the corner or a win. */
  readonly reason?: Reason;
  /** The cells that the reason is about, before the move, counted row by row from 0. */
  readonly cells?: readonly number[];
  /** Where the move was marked down: what the best would have achieved. */
  readonly plan?: Plan;
  /** The tile being played for, and the chance to build it after this move and after each legal one. */
  readonly target: number;
  readonly reach: number;
  readonly reaches: Readonly<Partial<Record<Direction, number>>>;
  /** Set where `reach` has not been seen to come true for this kind of game. Do not show it. */
  readonly unchecked?: true;
  /** With `skill`, as in an analysis. `yoursCost` is how much more the best move had. */
  readonly skill?: number;
  readonly next?: number;
  readonly yours?: number;
  readonly yoursCost?: number;
  /** As in an analysis. `buildsCost` is how much more the best move had. */
  readonly builds?: Builds;
  readonly buildsCost?: number;
  /** In an endgame: set where no legal move would have been marked down. */
  readonly anyMove?: true;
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

/** The moves spent on one twin, with six large tiles on the board. */
export interface Endgame {
  /** The index of its first move, and of the one after its last. */
  readonly from: number;
  readonly to: number;
  readonly tile: number;
  /** Where its large tiles stood for most of those moves. */
  readonly formation: FormationName;
  readonly built: boolean;
  /** From 0 to 1: the share that were not marked down, of the moves that could have been. */
  readonly matchRate: number;
  /** The AI's chance to build the tile at its start. Less `givenAway` and plus `luck`, it is the result. */
  readonly chance: number;
  readonly givenAway: number;
  readonly luck: number;
  /** The index of the miss that cost most. */
  readonly worstMiss: number | undefined;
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
  /** The player's median score, as it was given, or else as this game suggests. */
  readonly skill: number;
  readonly stages: readonly Stage[];
  readonly endgames: readonly Endgame[];
  /** The indexes of the moves that cost this player most, from a few different moments, in order of play. */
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
