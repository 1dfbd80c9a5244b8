import { sumOf } from '../../grid.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
import { search } from '../../search/search.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { networkFile } from '../network/file.ts';
import { pointsProfile } from './points.ts';

/** It also serves the board on its side, and any share of 4s. */
function small(rows: number, cols: number, packaged: () => URL): EvaluatorEntry {
  const shape = { rows, cols };
  const purpose = { ...shape, fourRate: USUAL_FOUR_RATE, stage: 'whole' };
  const file = networkFile(`${rows}x${cols}.bin`, packaged, purpose);
  return {
    family: 'learned',
    answers: ({ grid }) =>
      Math.min(grid.rows, grid.cols) === rows &&
      Math.max(grid.rows, grid.cols) === cols &&
      // No game gets further than this, so the network knows no larger sum.
      sumOf(grid) < 4 << (rows * cols),
    needs: [file],
    analyze: (core, question, [{ region }]) =>
      search(core, question, pointsProfile(region, shape, question)),
  };
}

export const SMALL_NETWORKS: readonly EvaluatorEntry[] = [
  small(2, 4, () => new URL('../../../data/2x4.bin', import.meta.url)),
  small(3, 3, () => new URL('../../../data/3x3.bin', import.meta.url)),
  small(3, 4, () => new URL('../../../data/3x4.bin', import.meta.url)),
];
