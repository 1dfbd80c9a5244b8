import { exponentOf, type Grid, sumOf } from '../board/grid.ts';
import type { Core } from '../core/core.ts';
import { costOf, LEAST_EFFORT } from '../core/effort.ts';
import { setRoot } from '../core/moves.ts';
import { halve } from './halving.ts';
import type { Question } from './question.ts';
import type { ExactChance, Level, Prospect, SearchedMove } from './types.ts';

/** Too small to outweigh any real difference in danger. */
const PACE = 1e-9;
/** No line of a search adds more than this to the sum of the tiles. */
const MOST_SUM_AHEAD = 160;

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
  /** The danger of a board that has won, below that of any other. None where the goal is ignored. */
  readonly winDanger: number | undefined;
  /** What a root margin is a share of, where the best move has this danger. */
  stake(danger: number): number;
  describe(danger: number): { readonly chance: number; readonly points?: number };
  readonly prospect?: Prospect | undefined;
  /** What a table says of a move from the root. */
  exactAfter?(direction: number): ExactChance | undefined;
}

/** Perfect play, on a board that is small enough to need no search. */
export interface Solution {
  /** Rates the board that a move leaves, given the points that the move earned. */
  rate(after: Grid, gained: number): Pick<SearchedMove, 'value' | 'chance' | 'points'>;
  /** The points to come or the chance of the goal, on a board with a move to make. */
  worthOf(grid: Grid): number;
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
  /** Whether the search is of the question with its tiles halved. */
  readonly isHalved?: boolean;
  /** Takes the place of the search. */
  solution?(core: Core): Solution;
  /** Readies the core's evaluator for the board in its root. */
  prepare(core: Core, isGoalNear: boolean): Scale;
  budget(level: Level): Budget;
}

/** Readies the core to value boards on the scale of this question. */
export function beginSearch(
  core: Core,
  question: Question,
  strategy: Strategy,
): { scale: Scale; budget: Budget } {
  const { grid, level, fourRate, goal } = strategy.isHalved ? halve(question) : question;
  const budget = strategy.budget(level);
  setRoot(core, grid);
  core.begin(34 - Math.clz32(budget.nodes));
  core.cellCosts.set(strategy.cellCosts);
  core.samples.set(strategy.samples);
  core.setTiles(fourRate, costOf(1 - fourRate), costOf(fourRate));
  core.setPruning(strategy.effortPerScore, strategy.rivalRatio + (budget.widening ?? 0));
  core.setPace(PACE);
  const isGoalNear = goal !== null && sumOf(grid) + MOST_SUM_AHEAD >= goal;
  const scale = strategy.prepare(core, isGoalNear);
  if (isGoalNear && scale.winDanger !== undefined) {
    core.setGoal(exponentOf(goal) ?? 0, scale.winDanger);
  }
  return { scale, budget };
}

/** The least danger that a first look finds after any move from the root. */
export function leastDanger(core: Core): number {
  // Less than the search's own first look, so that none of it is remembered there.
  const dangers = [0, 1, 2, 3].map((direction) => core.rateMove(direction, LEAST_EFFORT - 1));
  return Math.min(1, ...dangers.filter((danger) => danger >= 0));
}
