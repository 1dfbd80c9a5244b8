import {
  type AnalyzeOptions,
  analyzeOptionsFor,
  type Board,
  type Direction,
  type Game,
  type GradedMove,
} from '@kibitz/engine';

export type Side = 'best' | 'played';

/** A move and a better one. It is plain data, and needs neither a game nor a review. */
export interface Lesson extends Readonly<Record<Side, Direction>> {
  readonly board: Board;
  /** The share of 4s and the goal. */
  readonly options: AnalyzeOptions;
}

/** The lesson of a verdict on a move made on `board`, in a game with the rules of `game`. */
export function lessonOf(game: Game, board: Board, { best, played }: GradedMove): Lesson {
  return { board, best, played, options: analyzeOptionsFor(game) };
}
