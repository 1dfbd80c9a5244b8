import type { Grid } from '../board/grid.ts';
import type { Mover } from '../board/mover.ts';
import type { Region } from '../core/core.ts';
import type { DataFile } from '../data/file.ts';
import type { Deal } from '../search/halving.ts';
import type { Question } from '../search/question.ts';
import type { Strategy } from '../search/strategy.ts';
import type { Evaluator, Prospect, SearchedMove } from '../search/types.ts';

/**
 * What an evaluator's values are.
 * - `perfect`: those of perfect play.
 * - `chance`: the true chance of good play.
 * - `survival`, `points`: a chance to survive, or points to come, which both grow as the search deepens.
 * - `order`: they rank the moves, and mean something only where danger is in sight.
 */
export type Meaning = 'perfect' | 'chance' | 'survival' | 'points' | 'order';

/** A position that has been searched, as a forecast sees it. */
export interface Searched {
  readonly deal: Deal;
  readonly best: SearchedMove;
  readonly prospect: Prospect | undefined;
  readonly slide: Mover['slide'];
  /** The board that a move leaves, before the new tile. */
  after(move: SearchedMove): Grid;
}

export type ChanceAfter = (move: SearchedMove) => number;

/** Turns an evaluator's values into the AI's chance to build a tile. */
export interface Forecast {
  /** Whether these chances have been seen to come true in such a game. */
  isChecked(deal: Deal): boolean;
  ofTile(tile: number, searched: Searched): ChanceAfter;
  /** For an evaluator that knows endgames: the chance to build this twin, and merge it. */
  ofTwin?(twin: number, searched: Searched): ChanceAfter;
}

/** One way to value moves. Each has a folder here, and a line in `list.ts`. */
export interface EvaluatorEntry {
  /** What results call it. */
  readonly family: Evaluator;
  readonly meaning: Meaning;
  /** Without one, no chance of a tile is shown. */
  readonly forecast?: Forecast;
  answers(question: Question): boolean;
  readonly needs: readonly DataFile[];
  /** `data` has the contents of `needs`, in that order. */
  strategy(question: Question, data: readonly Region[]): Strategy;
}

export function suits(entry: EvaluatorEntry, question: Question): boolean {
  const isAllowed = question.evaluator === 'auto' || question.evaluator === entry.family;
  return isAllowed && entry.answers(question);
}
