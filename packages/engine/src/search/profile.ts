import type { Core } from '../backend/core.ts';
import type { Level } from '../types.ts';
import { costOf } from './effort.ts';

/** How much work a level may do on one board. */
export interface Budget {
  /** The effort of the last pass. */
  readonly effort: number;
  /** No pass starts once this many nodes are spent. */
  readonly nodes: number;
  /** Even an obvious move is looked into this far. */
  readonly minDepth: number;
}

/** Everything that steers a search with one evaluator. Both backends are handed the same. */
export interface Profile {
  /** By the number of empty cells: the effort that a new tile uses, and how many cells to try. */
  readonly cellCosts: Int32Array;
  readonly samples: Int32Array;
  /** The effort that a line earns for each point of the evaluator's score. */
  readonly effortPerScore: number;
  /** A move is a rival while its danger is at most the best one's times the ratio, plus the slack. */
  readonly rivalRatio: number;
  readonly rivalSlack: number;
  /** The same ratio for the moves at the root, which earlier passes have already searched. */
  readonly rootRatio: number;
  /** Readies the core's evaluator for the board in its root, and starts a search. */
  begin(core: Core): void;
  budget(level: Level, emptyCells: number): Budget;
  /** The chance of surviving the stretch ahead from a position with this danger. */
  chance(danger: number): number;
}

export function beginSearch(core: Core, profile: Profile, fourRate: number): void {
  core.cellCosts.set(profile.cellCosts);
  core.samples.set(profile.samples);
  core.setTiles(fourRate, costOf(1 - fourRate), costOf(fourRate));
  core.setPruning(profile.effortPerScore, profile.rivalRatio, profile.rivalSlack);
  profile.begin(core);
}
