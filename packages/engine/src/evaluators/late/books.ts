// A book holds the solver's values for the boards that the AI's own play is likeliest to reach in the
// hardest stages. It sees all tiles from 2048 up alike, so one book serves every stretch.
import type { Grid } from '../../board/grid.ts';
import { BOOK } from '../../core/book.ts';
import { BIT } from '../../core/effort.ts';
import type { DataFile } from '../../data/file.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { LATE_WEIGHTS, lateStrategy } from './network.ts';
import { stageOf } from './stages.ts';

export interface Book {
  readonly name: string;
  /** How many tiles from 2048 up its boards have. */
  readonly larger: number;
  /** The least and the most that their other large tiles add up to, over 256. */
  readonly stages: readonly [number, number];
}

export const BOOKS: readonly Book[] = [
  { name: 'book-3', larger: 3, stages: [7, 8] },
  { name: 'book-4', larger: 4, stages: [3, 8] },
  { name: 'book-5', larger: 5, stages: [1, 8] },
];

/** The odds against a board that the book lacks are raised, since good play seldom reaches one. */
const GAP_ODDS = 1.1;
/** Most lines soon end in the book, which leaves time to look harder at those that do not. */
const EXTRA_EFFORT = 12 * BIT;

export function bookFile({ name }: Book): DataFile {
  const purpose = { kind: 'book', shape: '4x4', fourRate: USUAL_FOUR_RATE, stage: name };
  return { name: `${name}.bin`, purpose };
}

function isIn({ larger, stages }: Book, grid: Grid): boolean {
  const { cells } = grid;
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] < BOOK.largestExponent) continue;
    // A book's larger tiles never merge.
    if (cells.indexOf(cells[cell]) < cell) return false;
    count++;
  }
  if (count !== larger) return false;
  const rest = stageOf({ ...grid, cells: cells.filter((tile) => tile < BOOK.largestExponent) });
  return rest >= stages[0] && rest <= stages[1];
}

export const BOOK_EVALUATORS: readonly EvaluatorEntry[] = BOOKS.map((book) => ({
  family: 'learned',
  answers: ({ grid, fourRate }) =>
    fourRate === USUAL_FOUR_RATE && grid.rows === 4 && grid.cols === 4 && isIn(book, grid),
  needs: [LATE_WEIGHTS, bookFile(book)],
  strategy: (question, [network, region]) =>
    lateStrategy(network, question, EXTRA_EFFORT, (core, prospect) => {
      core.useBook(region, GAP_ODDS);
      return prospect;
    }),
}));
