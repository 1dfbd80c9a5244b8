import { type Grid, maxTileOf, sumOf } from '../board/grid.ts';
import type { Mover } from '../board/mover.ts';
import { DIRECTIONS, type Direction } from '../board/types.ts';
import type { Core } from '../core/core.ts';
import { slide } from '../core/moves.ts';
import type { DataStore } from '../data/store.ts';
import { type Choice, withEvaluator } from '../evaluators/evaluate.ts';
import { tileBeingBuilt } from '../evaluators/late/stages.ts';
import { EVALUATORS } from '../evaluators/list.ts';
import type { Deal } from '../search/halving.ts';
import type { Question } from '../search/question.ts';
import { deadlineOf } from '../search/search.ts';

/** A board and its rules, with no evaluator. */
export interface Situation {
  readonly question: Deal;
  readonly slide: Mover['slide'];
  /** The board that a legal move leaves, before the new tile. */
  after(direction: Direction): Grid;
}

/** A question, with all that it takes to search it as often as the coach likes. */
export interface Position extends Situation, Choice {
  readonly core: Core;
  readonly question: Question;
  /** In an endgame: the tile that needs a twin. */
  readonly twin: number | undefined;
  /** By `performance.now()`. All its searches share the question's time limit. */
  readonly deadline: number;
}

/** `use` must be done with the position when it returns, since its data may then make way. */
export type Study = <Result>(
  question: Question,
  use: (position: Position) => Result,
) => Promise<Result>;

export function situationOf(question: Deal, slide: Mover['slide']): Situation {
  const { grid } = question;
  const boards: Partial<Record<Direction, Grid>> = {};
  function after(direction: Direction): Grid {
    boards[direction] ??= slide(grid, DIRECTIONS.indexOf(direction))?.grid ?? grid;
    return boards[direction];
  }
  return { question, slide, after };
}

export function createStudy(core: Core, store: DataStore): Study {
  const slideOnCore: Mover['slide'] = (grid, direction) => slide(core, grid, direction);
  return (question, use) =>
    withEvaluator(store, EVALUATORS, question, (choice) => {
      const { evaluator, meaning, forecast, strategy, missing } = choice;
      const { slide, after } = situationOf(question, slideOnCore);
      const twin = forecast?.ofTwin && tileBeingBuilt(question.grid);
      const deadline = deadlineOf(question);
      return use({
        deadline,
        core,
        question,
        evaluator,
        meaning,
        forecast,
        strategy,
        missing,
        slide,
        after,
        twin,
      });
    });
}

/** Twice the largest tile. Where a move can make that at once it is in no doubt, so it is the one after. */
export function tileAhead({ question: { grid }, after }: Situation): number {
  const tile = 2 * maxTileOf(grid);
  const isAtHand = sumOf(grid) >= tile && DIRECTIONS.some((way) => maxTileOf(after(way)) === tile);
  return isAtHand ? 2 * tile : tile;
}

/** The boards that the legal moves from a board leave. */
export function answersTo({ slide }: Situation, grid: Grid): Grid[] {
  return DIRECTIONS.flatMap((_, direction) => slide(grid, direction)?.grid ?? []);
}
