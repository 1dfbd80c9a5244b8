import type { Grid } from '../board/grid.ts';
import type { Mover } from '../board/mover.ts';
import { DIRECTIONS, type Direction } from '../board/types.ts';
import type { Core } from '../core/core.ts';
import { slide } from '../core/moves.ts';
import type { DataStore } from '../data/store.ts';
import { type Choice, withEvaluator } from '../evaluators/evaluate.ts';
import { EVALUATORS } from '../evaluators/list.ts';
import { type Deal, halve, halveGrid } from '../search/halving.ts';
import type { Question } from '../search/question.ts';

/** A question, with all that it takes to search it as often as the coach likes. */
export interface Position extends Choice {
  readonly core: Core;
  readonly question: Question;
  readonly slide: Mover['slide'];
  /** The board that a legal move leaves, before the new tile. */
  after(direction: Direction): Grid;
}

/** `use` must be done with the position when it returns, since its data may then make way. */
export type Study = <Result>(
  question: Question,
  use: (position: Position) => Result,
) => Promise<Result>;

export function createStudy(core: Core, store: DataStore): Study {
  const slideOnCore: Mover['slide'] = (grid, direction) => slide(core, grid, direction);
  return (question, use) =>
    withEvaluator(store, EVALUATORS, question, ({ evaluator, strategy, missing }) => {
      const { grid } = question;
      const boards: Partial<Record<Direction, Grid>> = {};
      function after(direction: Direction): Grid {
        boards[direction] ??= slide(core, grid, DIRECTIONS.indexOf(direction))?.grid ?? grid;
        return boards[direction];
      }
      return use({ core, question, evaluator, strategy, missing, slide: slideOnCore, after });
    });
}

/** A position of a game with nothing but 4s, as its forecasts see it. */
export function halvePosition<Seen extends Pick<Position, 'after'> & { readonly question: Deal }>(
  position: Seen,
): Seen {
  const after: Position['after'] = (direction) => halveGrid(position.after(direction));
  return { ...position, question: halve(position.question), after };
}

/** The boards that the legal moves from a board leave. */
export function answersTo(core: Core, grid: Grid): Grid[] {
  return DIRECTIONS.flatMap((_, direction) => slide(core, grid, direction)?.grid ?? []);
}
