// A book holds the solver's values for the boards that the AI's own play is likeliest to reach in the
// hardest stages. It sees all tiles from 2048 up alike, so one book serves every stretch.
import type { Grid } from '../../board/grid.ts';
import { BOOK } from '../../core/book.ts';
import type { DataFile } from '../../data/file.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { FOUR_BY_FOUR } from '../forecast/four-by-four.ts';
import { ENDGAME_NETWORK, ENDGAME_WEIGHTS, endgameSearch } from './endgame.ts';
import { stageOf } from './stages.ts';
import { lateStrategy } from './strategy.ts';

export interface Book {
  readonly name: string;
  /** How many tiles from 2048 up its boards have. */
  readonly larger: number;
  /** The least and the most that their other large tiles add up to, over 256. */
  readonly stages: readonly [number, number];
}

export const BOOKS: readonly Book[] = [{ name: 'book-512', larger: 4, stages: [6, 8] }];

/** The odds against a board that the book lacks are raised, since good play seldom reaches one. */
const GAP_ODDS = 1.1;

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
  meaning: 'chance',
  forecast: FOUR_BY_FOUR,
  answers: (question) =>
    question.fourRate === USUAL_FOUR_RATE &&
    ENDGAME_NETWORK.answers(question) &&
    isIn(book, question.grid),
  needs: [ENDGAME_WEIGHTS, bookFile(book)],
  strategy(question, [network, region]) {
    const search = endgameSearch(network, question.grid);
    return lateStrategy(question, {
      ...search,
      prepare(core) {
        core.useBook(region, GAP_ODDS);
        return search.prepare(core);
      },
    });
  },
}));
