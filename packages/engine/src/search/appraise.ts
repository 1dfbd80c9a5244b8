import { type Grid, withTile } from '../board/grid.ts';
import { type Landing, landingsOn } from '../board/landings.ts';
import type { Core } from '../core/core.ts';
import { setRoot, strideOf } from '../core/moves.ts';
import { halveGrid } from './halving.ts';
import type { Question } from './question.ts';
import { beginSearch, type Strategy } from './strategy.ts';

/**
 * What a board just after a move is worth: the mean over the tiles that can land on it, or over
 * those that `counts` lets through. A lost game is worth 0.
 */
export type Appraise = (grid: Grid, counts?: (landing: Landing) => boolean) => number;

/** Values boards like the question's own on its scale. It is good until the core's next search. */
export function appraiser(
  core: Core,
  question: Question,
  strategy: Strategy,
  effort: number,
): Appraise {
  const { scale } = beginSearch(core, question, strategy);
  const solution = strategy.solution?.(core);
  const known = new Map<Grid, (readonly [Landing, worth: number])[]>();

  function worthsOn(grid: Grid): (readonly [Landing, number])[] {
    setRoot(core, strategy.isHalved ? halveGrid(grid) : grid);
    return landingsOn(grid, question.fourRate).map((landing) => {
      const { cell, exponent } = landing;
      if (solution) return [landing, solution.worthOf(withTile(grid, cell, exponent))];
      const offset = Math.floor(cell / grid.cols) * strideOf(grid) + (cell % grid.cols);
      const danger = core.rateLanding(offset, strategy.isHalved ? 1 : exponent, effort);
      return [landing, scale.describe(danger).points ?? 1 - danger];
    });
  }

  return (grid, counts) => {
    const worths = known.get(grid) ?? worthsOn(grid);
    known.set(grid, worths);
    let [sum, share] = [0, 0];
    for (const [landing, worth] of worths) {
      if (counts && !counts(landing)) continue;
      sum += landing.chance * worth;
      share += landing.chance;
    }
    return share > 0 ? sum / share : 0;
  };
}
