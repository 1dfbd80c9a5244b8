import { maxTileOf, sumOf } from '../../board/grid.ts';
import type { Size } from '../../board/types.ts';
import { DIRECTIONS } from '../../board/types.ts';
import type { Core } from '../../core/core.ts';
import { slide } from '../../core/moves.ts';
import type { Question } from '../../search/question.ts';
import type { Evaluator, SearchResult } from '../../search/types.ts';
import type { Analysis } from '../analysis.ts';
import { featuresOf, roadTo } from './features.ts';
import { FITTED } from './fitted.ts';
import { predict } from './model.ts';
import { targetOf } from './target.ts';

/** Each shape that has a network has a model, and the heuristic has one for all shapes. */
export function modelName({ rows, cols }: Size, evaluator: Evaluator): string {
  return evaluator === 'learned' ? `${Math.min(rows, cols)}x${Math.max(rows, cols)}` : evaluator;
}

/** Adds each move's chance to build the target. It reads the search's result, and changes none. */
export function withReach(
  core: Core,
  question: Question,
  result: SearchResult,
  evaluator: Evaluator,
): Analysis {
  const { grid } = question;
  const target = targetOf(question);
  const missing = target - sumOf(grid);
  // The sum would pass through a number with more binary ones than the board has cells.
  const isImpossible = missing >= 2 ** (grid.cells.length + 3);
  const weights = FITTED[modelName(grid, evaluator)];
  const road = roadTo(target, question);

  let ceiling = isImpossible ? 0 : 1;
  const moves = result.moves.map((move) => {
    const moved = missing <= 0 && slide(core, grid, DIRECTIONS.indexOf(move.direction));
    if (!moved || maxTileOf(moved.grid) < target) {
      const features = featuresOf(road, move, result.moves[0]);
      ceiling = Math.min(ceiling, predict(weights, features), 1 - move.risk);
    }
    return extend(move, { reach: ceiling });
  });
  return extend(result, { moves, target, evaluator });
}

/**
 * A spread that then adds keys gives each result a hidden class of its own in V8. Only a full
 * collection frees those, which costs a busy thread about 10 MB.
 */
function extend<Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  return Object.assign({}, base, more);
}
