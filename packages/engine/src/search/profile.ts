import type { Core } from '../backend/core.ts';
import type { Level } from '../types.ts';
import { costOf } from './effort.ts';

/** How much work a level may do on one board. */
export interface Budget {
  /** The effort of the last pass. */
  readonly effort: number;
  /** No pass starts once this many nodes are spent. */
  readonly nodes: number;
  /** Even an obvious move is looked into this much, and this far. */
  readonly minNodes: number;
  readonly minDepth: number;
}

/** Everything that steers a search with one evaluator. Both backends are handed the same. */
export interface Profile {
  /** By the number of empty cells: the effort that a new tile uses, and how many cells to try. */
  readonly cellCosts: Int32Array;
  readonly samples: Int32Array;
  /** The effort that a line earns for each point of the evaluator's score. */
  readonly effortPerScore: number;
  /** Within a line, a move is searched if it looks at most this many times as dangerous as the best. */
  readonly rivalRatio: number;
  /** At the root, a move may have this share more danger than the best and get a second pass. */
  readonly rootMargin: number;
  /** Readies the core's evaluator for the board in its root, and gives the `rootDanger` of `chance`. */
  prepare(core: Core): number;
  budget(level: Level): Budget;
  /** The chance of surviving the stretch ahead after a move with this danger. */
  chance(danger: number, rootDanger: number): number;
}

export function beginSearch(core: Core, profile: Profile, fourRate: number): number {
  core.begin();
  core.cellCosts.set(profile.cellCosts);
  core.samples.set(profile.samples);
  core.setTiles(fourRate, costOf(1 - fourRate), costOf(fourRate));
  core.setPruning(profile.effortPerScore, profile.rivalRatio);
  return profile.prepare(core);
}
