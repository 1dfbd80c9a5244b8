import type { Direction } from '../board/types.ts';
import type { Spawner } from '../game/types.ts';

/** A budget of work, never of time: each level gives the same answer on every machine. */
export type Level = 'fast' | 'normal' | 'strong' | 'max';

/** `solved` is perfect play, worked out when asked on 2×2 and 2×3. */
export type Evaluator = 'heuristic' | 'learned' | 'solved';

export const LEVELS: readonly Level[] = Object.freeze(['fast', 'normal', 'strong', 'max']);

export interface AnalyzeOptions {
  /** Default: `normal`. */
  readonly level?: Level | undefined;
  /** The share of new tiles that are 4s, from 0 to 1. Default: 0.1. */
  readonly fourRate?: number | undefined;
  /** Default: `auto`, which is the best that fits the board and whose data can be had. */
  readonly evaluator?: 'heuristic' | 'learned' | 'auto' | undefined;
  /** The tile that wins. Default: `null`, which is none. */
  readonly goal?: number | null | undefined;
  /** Stops the search at this many nodes, once it has had a first look at every move. */
  readonly maxNodes?: number | undefined;
  /** The same in milliseconds, not counting the loading of data. Results then vary between runs. */
  readonly timeLimit?: number | undefined;
  /** The player's median score in games of this kind, played to their end. It adds `next` and `yours`. */
  readonly skill?: number | undefined;
  /** Chances hold for `random`, the default. With another the result is `unchecked`. */
  readonly spawner?: Spawner | undefined;
  /** Has `analyze` give a `plan`, and each move a `grade` and any `reason`. Default: false. */
  readonly explain?: boolean | undefined;
}

/** The chance that perfect play, keeping six large tiles in formation, builds `tile` beside them. */
export interface ExactChance {
  readonly tile: number;
  readonly chance: number;
}

/** What a search finds of one move. `RatedMove` says what each field means. */
export interface SearchedMove {
  readonly direction: Direction;
  readonly value: number;
  readonly chance: number;
  readonly risk: number;
  readonly points: number | undefined;
  readonly exact: ExactChance | undefined;
  /** The further moves in which it makes the goal, whatever lands. */
  readonly winsIn?: number;
}

/** How a late search's values become the AI's true chances. */
export interface Prospect {
  /** What the other two multiply. In an endgame it is the value itself. */
  chanceOf(value: number): number;
  /** To build the twin that the board wants, and merge it. */
  ofTwin(twin: number): number;
  /** To play on until the large tiles add up to this. */
  ofSum(sum: number): number;
}

export interface SearchResult {
  readonly prospect: Prospect | undefined;
  /** Best first. */
  readonly moves: readonly SearchedMove[];
  readonly nodes: number;
  readonly depth: number;
}
