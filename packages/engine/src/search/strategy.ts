import type { Core } from '../core/core.ts';
import { costOf } from '../core/effort.ts';
import type { Level, SearchedMove } from './types.ts';

/** Too small to outweigh any real difference in danger. */
const PACE = 1e-9;

/** How much work a level may do on one board. */
export interface Budget {
  /** The effort of the last pass. */
  readonly effort: number;
  /** No pass starts once this many nodes are spent. */
  readonly nodes: number;
  /** Even an obvious move is looked into this much, and this far. */
  readonly minNodes: number;
  readonly minDepth: number;
  /** Added to the strategy's `rivalRatio`. A large budget gains more from width than from depth. */
  readonly widening?: number;
}

/** What the dangers of one search mean. */
export interface Scale {
  /** The danger of a board that has won. It is below that of any board that has not. */
  winDanger(): number;
  /** What a root margin is a share of, where the best move has this danger. */
  stake(danger: number): number;
  describe(direction: number, danger: number): Pick<SearchedMove, 'chance' | 'points' | 'exact'>;
}

/** Everything that steers a search with one evaluator. Both backends are handed the same. */
export interface Strategy {
  /** By the number of empty cells: the effort that a new tile uses, and how many cells to try. */
  readonly cellCosts: Int32Array;
  readonly samples: Int32Array;
  /** The effort that a line earns for each point of the evaluator's score. */
  readonly effortPerScore: number;
  /** Within a line, a move is searched if it looks at most this many times as dangerous as the best. */
  readonly rivalRatio: number;
  /** At the root, a move may be worse than the best by this share of the stake and get a second pass. */
  readonly rootMargin: number;
  /** Readies the core's evaluator for the board in its root. */
  prepare(core: Core, isGoalNear: boolean): Scale;
  budget(level: Level): Budget;
}

export function beginSearch(
  core: Core,
  strategy: Strategy,
  { widening = 0 }: Budget,
  fourRate: number,
  isGoalNear: boolean,
): Scale {
  core.begin();
  core.cellCosts.set(strategy.cellCosts);
  core.samples.set(strategy.samples);
  core.setTiles(fourRate, costOf(1 - fourRate), costOf(fourRate));
  core.setPruning(strategy.effortPerScore, strategy.rivalRatio + widening);
  core.setPace(PACE);
  return strategy.prepare(core, isGoalNear);
}
