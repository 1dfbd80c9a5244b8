import { maxTileOf, sumOf } from '../../board/grid.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { FITTED } from '../forecast/fitted.ts';
import { modelled } from '../forecast/modelled.ts';
import { networkFile } from '../network/file.ts';
import { largeWeightCount, windowsOf } from './design.ts';
import { largeStrategy } from './strategy.ts';

const SIZE = { rows: 5, cols: 5 };
const { design } = windowsOf(SIZE);
/** A window has five bits for a tile. No game on 5×5 gets anywhere near this. */
const MOST_SUM = 2 ** 30;
/** The models of the AI's chance and of a player's were fitted to games that end by this tile. */
export const LAST_FORECAST_TILE = 32_768;

/** One file serves every share of 4s. */
export const FIVE_BY_FIVE: EvaluatorEntry = {
  family: 'learned',
  meaning: 'survival',
  forecast: {
    isChecked: ({ grid, goal }) => Math.max(2 * maxTileOf(grid), goal ?? 0) <= LAST_FORECAST_TILE,
    ofTile: (tile, searched) => modelled(FITTED['5x5'], tile, searched),
  },
  answers: ({ grid }) =>
    grid.rows === SIZE.rows && grid.cols === SIZE.cols && sumOf(grid) < MOST_SUM,
  needs: [
    networkFile(
      '5x5.bin',
      { ...SIZE, fourRate: USUAL_FOUR_RATE, stage: 'whole' },
      largeWeightCount(SIZE),
    ),
  ],
  strategy: (question, [region]) => largeStrategy(region, design, question),
};
