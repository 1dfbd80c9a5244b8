import { maxTileOf, sumOf } from '../../board/grid.ts';
import type { Size } from '../../board/types.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { networkFile } from '../network/file.ts';
import { pointsStrategy } from './points.ts';

interface SmallNetwork extends Size {
  /** For a late network: the tile from which it takes over. */
  readonly from?: number;
}

/** It also serves the board on its side, and any share of 4s. */
function small({ rows, cols, from = 0 }: SmallNetwork): EvaluatorEntry {
  const shape = { rows, cols };
  const purpose = { ...shape, fourRate: USUAL_FOUR_RATE, stage: from ? 'late' : 'whole' };
  const file = networkFile(`${rows}x${cols}${from ? '-late' : ''}.bin`, purpose);
  return {
    family: 'learned',
    answers: ({ grid }) =>
      Math.min(grid.rows, grid.cols) === rows &&
      Math.max(grid.rows, grid.cols) === cols &&
      maxTileOf(grid) >= from &&
      // No game gets further than this, so the network knows no larger sum.
      sumOf(grid) < 4 << (rows * cols),
    needs: [file],
    strategy: (question, [region]) => pointsStrategy(region, shape, question),
  };
}

export const SMALL_NETWORKS: readonly EvaluatorEntry[] = [
  small({ rows: 2, cols: 4 }),
  small({ rows: 3, cols: 3 }),
  // Just after this tile is made the board is nearly empty, so a change of style costs nothing.
  small({ rows: 3, cols: 4, from: 2048 }),
  small({ rows: 3, cols: 4 }),
];
