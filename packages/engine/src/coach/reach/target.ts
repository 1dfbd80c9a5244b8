import { maxTileOf } from '../../board/grid.ts';
import type { Size } from '../../board/types.ts';
import type { Question } from '../../search/question.ts';

/** The first tile that a player is proud of: 256 on 3×3, 2048 on 4×4, 4096 on 5×5. */
export function firstMilestone({ rows, cols }: Size): number {
  const cells = rows * cols;
  return 2 ** Math.min(cells - 1, Math.round(Math.sqrt(cells)) + 7);
}

export function targetOf({ grid, goal }: Pick<Question, 'grid' | 'goal'>): number {
  return goal ?? Math.max(2 * maxTileOf(grid), firstMilestone(grid));
}
