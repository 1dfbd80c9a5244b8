import type { Board } from '../../board/types.ts';
import type { FormationName } from '../../evaluators/formation/names.ts';
import type { AnalyzeOptions } from '../../search/types.ts';
import type { Grade, GradedMove } from '../types.ts';

export interface Ending {
  /**
   * `move`: a mistake lost the game, and is the key move. `luck`: an unlikely tile did.
   * `drift`: the position wore down, and the key move came too early to be blamed.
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
  readonly accuracy: number | null;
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
  /** Whether a table had the exact cost of every move that gave something away. */
  readonly isExact: boolean;
  /** The index of the miss that cost most. */
  readonly worstMiss: number | undefined;
}

export interface Review {
  /** The final board. */
  readonly board: Board;
  readonly score: number;
  /** From 0 to 100, over the moves that were judged. It is `null` where none was. */
  readonly accuracy: number | null;
  readonly moves: readonly GradedMove[];
  readonly counts: Readonly<Record<Grade, number>>;
  /** How many moves were not judged. They are in none of the `counts`. */
  readonly unsure: number;
  /** The player's median score, as it was given, or else as this game suggests. */
  readonly skill: number;
  readonly stages: readonly Stage[];
  readonly endgames: readonly Endgame[];
  /** The indexes of the moves that cost this player most, from a few different moments, in order of play. */
  readonly turningPoints: readonly number[];
  /** The turning point that mattered most: the mistake that lost the game, or else the costliest. */
  readonly keyMove: number | undefined;
  /** Why the game was lost, if it was. */
  readonly ending: Ending | undefined;
}

export interface ReviewOptions extends Omit<AnalyzeOptions, 'goal' | 'explain'> {
  /** Called with each verdict as it is found. */
  readonly onMove?: ((move: GradedMove, index: number) => void) | undefined;
}
