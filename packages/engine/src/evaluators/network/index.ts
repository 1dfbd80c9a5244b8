import { maxTileOf } from '../../board/grid.ts';
import { BIT } from '../../core/effort.ts';
import { type DataFile, WEIGHTS_NAME } from '../../data/file.ts';
import { type Question, USUAL_FOUR_RATE } from '../../search/question.ts';
import { search } from '../../search/search.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { networkFile } from './file.ts';
import { survivalStrategy } from './survival.ts';

/** Just after this tile is made the board is nearly empty, so a change of style costs nothing. */
const LATE_FROM = 4096;
/** Halfway between the two shares of 4s that networks are trained on. */
const MANY_FOURS_FROM = 0.3;

const USUAL = { rows: 4, cols: 4, fourRate: USUAL_FOUR_RATE };

const EARLY_WEIGHTS = networkFile(
  WEIGHTS_NAME,
  () => new URL('../../../data/weights.bin', import.meta.url),
  { ...USUAL, stage: 'early' },
);
export const LATE_WEIGHTS = networkFile(
  'late.bin',
  () => new URL('../../../data/late.bin', import.meta.url),
  { ...USUAL, stage: 'late' },
);
const FOURS_WEIGHTS = networkFile(
  'fours.bin',
  () => new URL('../../../data/fours.bin', import.meta.url),
  { ...USUAL, fourRate: 0.5, stage: 'whole' },
);

/** Games are lost with many large tiles on the board, so a long game saves its time for those. */
function effortByStage({ grid }: Question): number {
  if (maxTileOf(grid) < LATE_FROM) return 0;
  const largeTiles = grid.cells.reduce((count, exponent) => count + Number(exponent >= 8), 0);
  return largeTiles <= 3 ? -3 * BIT : largeTiles === 4 ? -BIT : BIT;
}

function network(
  file: DataFile,
  suits: (question: Question) => boolean,
  extraEffort = effortByStage,
): EvaluatorEntry {
  return {
    family: 'learned',
    answers: (question) => question.grid.rows === 4 && question.grid.cols === 4 && suits(question),
    needs: [file],
    analyze: (core, question, [{ region }]) =>
      search(core, question, survivalStrategy(region, extraEffort(question))),
  };
}

export const FOURS_NETWORK = network(
  FOURS_WEIGHTS,
  ({ fourRate }) => fourRate >= MANY_FOURS_FROM,
  // With so many 4s a game can be lost at any stage.
  () => BIT,
);
export const LATE_NETWORK = network(
  LATE_WEIGHTS,
  ({ grid, fourRate }) => fourRate < MANY_FOURS_FROM && maxTileOf(grid) >= LATE_FROM,
);
/** It plays a whole game with any share of 4s, so it stands in for the other two. */
export const EARLY_NETWORK = network(EARLY_WEIGHTS, () => true);
