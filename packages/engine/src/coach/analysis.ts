import type { Direction } from '../board/types.ts';
import type { MissingData } from '../data/file.ts';
import type { Evaluator, ExactChance } from '../search/types.ts';

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/**
 * A fact that is true of a move and false of the best one, before the new tile. Tiles are face
 * values. Later releases may add kinds.
 */
export type Reason =
  | { readonly kind: 'loses' }
  | { readonly kind: 'risks-trap'; readonly within: number }
  | { readonly kind: 'risks-loss'; readonly chance: number }
  | { readonly kind: 'raises-risk'; readonly chance: number; readonly against: number }
  | { readonly kind: 'breaks-chain'; readonly tile: number; readonly other: number }
  | {
      readonly kind:
        | 'misses-win'
        | 'leaves-corner'
        | 'misses-corner'
        | 'forces-move'
        | 'opens-row'
        | 'opens-column'
        | 'buries'
        | 'misses-merge'
        | 'parts-pair';
      readonly tile: number;
    };

export interface RatedMove {
  readonly direction: Direction;
  /** The evaluator's raw output, higher being better. Its scale may change between releases. */
  readonly value: number;
  /** The estimated chance, from 0 to 1, that good play survives the stretch ahead. */
  readonly chance: number;
  /** The chance, from 0 to 1, that the AI, playing on, builds `target`. It never rises down the list. */
  readonly reach: number;
  /** The exact chance, from 0 to 1, that the very next tile ends the game. */
  readonly risk: number;
  /** On the small boards that have a network: the expected points to come, this move's included. */
  readonly points?: number;
  /** Set where a table of the solved block has the board that this move leaves. */
  readonly exact?: ExactChance;
  /** With `explain`. */
  readonly grade?: Grade;
  readonly reason?: Reason;
}

export interface Analysis {
  readonly best: Direction | undefined;
  /** Every legal move, best first. */
  readonly moves: readonly RatedMove[];
  /** The goal while it is not met, and else the next tile worth naming. */
  readonly target: number;
  readonly nodes: number;
  /** How many moves ahead the search looked, on its longest line. */
  readonly depth: number;
  readonly evaluator: Evaluator;
  /** Set where the best move's value is exact. Each move says so for itself. */
  readonly exact?: true;
  /** With `explain`: set where the heuristic sees no danger, and so cannot tell moves apart. */
  readonly unsure?: true;
  /** Set where a lesser evaluator stood in, for want of these files. */
  readonly missing?: readonly MissingData[];
}
