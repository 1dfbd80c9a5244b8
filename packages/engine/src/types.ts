export type Direction = 'up' | 'right' | 'down' | 'left';

/** Rows, top first, of face values. 0 is an empty cell. */
export type Board = readonly (readonly number[])[];

/** A budget of work, never of time: each level gives the same answer on every machine. */
export type Level = 'fast' | 'normal' | 'strong' | 'max';

export type Evaluator = 'heuristic' | 'learned';

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The one order of directions. Of two equally good moves, the earlier is chosen. */
export const DIRECTIONS: readonly Direction[] = Object.freeze(['up', 'right', 'down', 'left']);

export const LEVELS: readonly Level[] = Object.freeze(['fast', 'normal', 'strong', 'max']);

export interface Slide {
  readonly board: Board;
  /** The sum of the tiles that merges made. */
  readonly gained: number;
}

export interface AnalyzeOptions {
  /** Default: `normal`. */
  readonly level?: Level | undefined;
  /** The share of new tiles that are 4s, from 0 to 1. Default: 0.1. */
  readonly fourRate?: number | undefined;
  /** Default: `auto`, which is the best that fits the board and whose data can be had. */
  readonly evaluator?: Evaluator | 'auto' | undefined;
  /** The tile that wins. Default: `null`, which is none. */
  readonly goal?: number | null | undefined;
  /** Stops the search at this many nodes, once it has had a first look at every move. */
  readonly maxNodes?: number | undefined;
  /** The same in milliseconds, not counting the loading of data. Results then vary between runs. */
  readonly timeLimit?: number | undefined;
  /** Has `analyze` give each move a `grade`, and a `reason` where one fits. Default: false. */
  readonly explain?: boolean | undefined;
}

/** A tile that can land on a board. */
export interface Outcome {
  /** Its cell. Cells count from 0, row by row. */
  readonly index: number;
  readonly value: number;
  /** From 0 to 1. */
  readonly chance: number;
  /** The board with the tile on it. */
  readonly board: Board;
}

/** A data file that a better evaluator needed. */
export interface MissingData {
  /** Its name in the package's `data` folder. */
  readonly file: string;
  /** One line that names the file and what is wrong with it. */
  readonly reason: string;
}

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

/** The chance that perfect play, keeping six large tiles in their block, builds `tile` beside it. */
export interface ExactChance {
  readonly tile: number;
  readonly chance: number;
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
