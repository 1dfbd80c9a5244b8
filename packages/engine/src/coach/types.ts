import type { Direction } from '../board/types.ts';
import type { MissingData } from '../data/file.ts';
import type { Evaluator, ExactChance } from '../search/types.ts';

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** A part of the board. */
export type Place = 'top left' | 'top right' | 'bottom left' | 'bottom right';

/**
 * What is wrong with the board that a move leaves, and not with the best move's. Mending it would win
 * back more than mending anything else. Tiles are face values. Later releases may add kinds.
 */
export type Reason =
  | { readonly kind: 'loses' }
  | { readonly kind: 'risks-trap'; readonly within: number }
  | { readonly kind: 'risks-loss'; readonly chance: number }
  | { readonly kind: 'raises-risk'; readonly chance: number; readonly against: number }
  | { readonly kind: 'breaks-chain'; readonly tile: number; readonly other: number }
  /** With `other`, the two tiles would stand better in each other's cells. */
  | {
      readonly kind: 'misplaces';
      readonly tile: number;
      readonly place: Place;
      readonly other?: number;
    }
  | {
      readonly kind:
        | 'misses-win'
        | 'leaves-corner'
        | 'misses-corner'
        | 'forces-move'
        | 'opens-row'
        | 'opens-column'
        | 'opens-gap'
        | 'buries'
        | 'misses-merge'
        | 'parts-pair';
      readonly tile: number;
    };

/** What a move achieves. Later releases may add kinds. */
export type Plan =
  | { readonly kind: 'wins'; readonly tile: number; readonly within: number }
  | { readonly kind: 'avoids-loss' }
  | { readonly kind: 'makes-room'; readonly merges: number }
  | { readonly kind: 'chains'; readonly tile: number; readonly other: number }
  | {
      readonly kind:
        | 'takes-corner'
        | 'keeps-corner'
        | 'guards-corner'
        | 'fills-row'
        | 'fills-column'
        | 'merges'
        | 'lines-up';
      readonly tile: number;
    };

/** Late in a game: the tile being built, and the AI's chance to build it. In an endgame it is the twin. */
export interface Builds {
  readonly tile: number;
  readonly chance: number;
  /** Set between endgames, from 32768 on, where the tile is the largest that the board lacks. */
  readonly first?: true;
}

/** The one figure that a move is ranked, graded and shown by. All moves of a board have one kind. */
export interface Stake {
  /**
   * - `yours`: the player's chance to build `tile`.
   * - `reach`: the AI's chance to build `tile`.
   * - `twin`: in an endgame, the AI's chance to build a second `tile`.
   * - `points`: the points to come.
   * - `safety`: from 0 to 1. It orders the moves, but is no chance that has been seen to come true.
   */
  readonly kind: 'yours' | 'reach' | 'twin' | 'points' | 'safety';
  readonly value: number;
  /** How much more the best move had. */
  readonly cost: number;
  readonly tile?: number;
}

export interface RatedMove {
  readonly direction: Direction;
  /** It never rises down the list. It is absent where nothing was judged. */
  readonly stake?: Stake;
  /** The evaluator's raw output, higher being better. Its scale may change between releases. */
  readonly value: number;
  /** The estimated chance, from 0 to 1, that good play survives the stretch ahead. */
  readonly chance: number;
  /** The chance, from 0 to 1, that the AI, playing on, builds `target`. It never rises down the list. */
  readonly reach: number;
  /** The exact chance, from 0 to 1, that the very next tile ends the game. */
  readonly risk: number;
  /** With `skill`, on a board whose players have been modelled: the chance that such a player builds `next`. */
  readonly yours?: number;
  /** It is an estimate unless the move has `exact`. */
  readonly builds?: Builds;
  /** On the small boards: the expected points to come, this move's included. */
  readonly points?: number;
  /** Set where the table of a solved formation has the board that this move leaves. */
  readonly exact?: ExactChance;
  /** With `explain`, where the move has a `stake`. It never improves down the list. */
  readonly grade?: Grade;
  readonly reason?: Reason;
  /** The cells that the reason is about, before the move, counted row by row from 0. */
  readonly cells?: readonly number[];
  /** Where the move is marked down: the one that it lost to, and what that achieves which this does not. */
  readonly better?: Direction;
  readonly instead?: Plan;
}

export interface Analysis {
  readonly best: Direction | undefined;
  /** Every legal move, best first. */
  readonly moves: readonly RatedMove[];
  /** The goal while it is not met, and else the next tile worth naming. */
  readonly target: number;
  /** With `skill`: the tile that the player is working toward. */
  readonly next?: number;
  /** With `explain`: what the best move achieves, where that can be said. */
  readonly plan?: Plan;
  readonly nodes: number;
  /** How many moves ahead the search looked, on its longest line. */
  readonly depth: number;
  readonly evaluator: Evaluator;
  /** Set where the best move's value is exact. Each move says so for itself. */
  readonly exact?: true;
  /** Set where `reach` has not been seen to come true for this kind of game. Do not show it. */
  readonly unchecked?: true;
  /** Set where the heuristic sees no danger, so that nothing was judged. */
  readonly unsure?: true;
  /** Set where a lesser evaluator stood in, for want of these files. */
  readonly missing?: readonly MissingData[];
}

/** The verdict on one move. It is plain data, so that it can come from a worker. */
export interface GradedMove
  extends Omit<RatedMove, 'direction' | 'value' | 'exact' | 'better' | 'instead'>,
    Pick<Analysis, 'target' | 'next' | 'evaluator' | 'unchecked' | 'unsure' | 'missing'> {
  readonly played: Direction;
  readonly best: Direction;
  /** Where the move is marked down: what the best achieves, and this one does not. */
  readonly plan?: Plan;
  /** Each legal move's `reach`. */
  readonly reaches: Readonly<Partial<Record<Direction, number>>>;
  /** How much more `chance`, `yours`, `builds.chance` and `points` the best move had. */
  readonly cost: number;
  readonly yoursCost?: number;
  readonly buildsCost?: number;
  readonly pointsLost?: number;
  /** The skill that `next` and `yours` go by. */
  readonly skill?: number;
  /** In an endgame: set where no legal move would have been marked down. */
  readonly anyMove?: true;
  /** Set where a table has the exact values of both the played move and the best. */
  readonly exact?: true;
}
