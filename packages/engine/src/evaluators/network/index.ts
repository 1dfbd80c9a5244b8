import { BIT } from '../../core/effort.ts';
import type { DataFile } from '../../data/file.ts';
import { HALF_FOURS, type Question, USUAL_FOUR_RATE } from '../../search/question.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { FOUR_BY_FOUR } from '../forecast/four-by-four.ts';
import { networkFile } from './file.ts';
import { MANY_FOURS_FROM, survivalStrategy } from './survival.ts';

const USUAL = { rows: 4, cols: 4, fourRate: USUAL_FOUR_RATE };

const EARLY_WEIGHTS = networkFile('weights.bin', { ...USUAL, stage: 'early' });
const FOURS_WEIGHTS = networkFile('fours.bin', { ...USUAL, fourRate: HALF_FOURS, stage: 'whole' });

function network(
  file: DataFile,
  suits: (question: Question) => boolean,
  extraEffort: number,
): EvaluatorEntry {
  return {
    family: 'learned',
    meaning: 'survival',
    forecast: FOUR_BY_FOUR,
    answers: (question) => question.grid.rows === 4 && question.grid.cols === 4 && suits(question),
    needs: [file],
    strategy: (_, [region]) => survivalStrategy(region, extraEffort),
  };
}

export const FOURS_NETWORK = network(
  FOURS_WEIGHTS,
  ({ fourRate }) => fourRate >= MANY_FOURS_FROM,
  // With so many 4s a game can be lost at any stage.
  BIT,
);
/** It plays a whole game with any share of 4s, so it stands in for the other two. */
export const EARLY_NETWORK = network(EARLY_WEIGHTS, () => true, 0);
