// The late network plays from 4096 on, between endgames.
import type { Grid } from '../../board/grid.ts';
import type { Region } from '../../core/core.ts';
import { BIT } from '../../core/effort.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { FOUR_BY_FOUR } from '../forecast/four-by-four.ts';
import { networkFile } from '../network/file.ts';
import { chanceBetween } from './ladder.ts';
import { isLate, largeTilesIn, STAGE_TILE, stageOf } from './stages.ts';
import { type LateSearch, lateStrategy } from './strategy.ts';

/**
 * This network's danger is that of play without search. Raised to this power, it is the AI's own.
 * `npm run tune -- ladder` fits it.
 */
const POWER = 2.6;

const LATE_SHAPE = { rows: 4, cols: 4, isRanked: true };

export const LATE_WEIGHTS = networkFile('late.bin', {
  ...LATE_SHAPE,
  fourRate: USUAL_FOUR_RATE,
  stage: 'late, by stages',
});

export function lateSearch(network: Region, grid: Grid): LateSearch {
  const stage = stageOf(grid);
  return {
    network,
    shape: LATE_SHAPE,
    fourRate: USUAL_FOUR_RATE,
    // Games are lost with many large tiles on the board, so a long game saves its time for those.
    extraEffort: 4 * BIT * Math.min(Math.max(largeTilesIn(stage) - 3, 0), 2),
    prepare: () => ({
      chanceOf: (value) => 1 - (1 - value) ** POWER,
      ofTwin: () => 1,
      ofSum: (sum) => chanceBetween(stage, sum / STAGE_TILE),
    }),
  };
}

export const LATE_NETWORK: EvaluatorEntry = {
  family: 'learned',
  meaning: 'survival',
  forecast: FOUR_BY_FOUR,
  answers: ({ grid, fourRate }) => isLate(grid, fourRate),
  needs: [LATE_WEIGHTS],
  strategy: (question, [network]) => lateStrategy(question, lateSearch(network, question.grid)),
};
