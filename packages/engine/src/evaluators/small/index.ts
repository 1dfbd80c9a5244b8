import { maxTileOf, sumOf } from '../../board/grid.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { networkFile } from '../network/file.ts';
import { type SmallShape, smallForecast } from './forecast.ts';
import { pointsStrategy } from './points.ts';

/** It also serves the board on its side, and any share of 4s. A late one takes over `from` a tile. */
function small(name: SmallShape, from = 0): EvaluatorEntry {
  const [rows, cols] = name.split('x').map(Number);
  const shape = { rows, cols };
  const purpose = { ...shape, fourRate: USUAL_FOUR_RATE, stage: from ? 'late' : 'whole' };
  const file = networkFile(`${name}${from ? '-late' : ''}.bin`, purpose);
  return {
    family: 'learned',
    meaning: 'points',
    forecast: smallForecast(name),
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
  small('2x4'),
  small('3x3'),
  // Just after this tile is made the board is nearly empty, so a change of style costs nothing.
  small('3x4', 2048),
  small('3x4'),
];
