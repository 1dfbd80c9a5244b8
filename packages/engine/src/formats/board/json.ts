import { describe } from '../../arguments.ts';
import { KibitzError } from '../../errors.ts';
import type { Board } from '../../types.ts';
import { damaged } from '../damaged.ts';
import { parseJson } from '../json.ts';
import { checkBoard, foldSquare, type ScoredBoard } from './shape.ts';

type Fields = Record<string, unknown>;

/** An array of rows or of cells, an object with a `board`, or the original 2048's save. */
export function readJsonBoard(text: string): ScoredBoard {
  // A board copied from source code often has a comma after its last row.
  const json = parseJson(text.replace(/,\s*]/g, ']'));
  if (Array.isArray(json)) return { board: readArray(json) };
  const { grid, board, score } = json as Fields;
  if (Array.isArray(board)) return { board: readArray(board), score: checkScore(score) };
  if (grid !== undefined)
    return { board: readOriginalGrid(Object(grid)), score: checkScore(score) };
  throw new KibitzError(
    'unreadable',
    'this JSON has neither a "board" nor the "grid" of a 2048 save',
  );
}

function readArray(items: unknown[]): Board {
  const rows = items.some(Array.isArray) ? items : foldSquare(items, 'values');
  return checkBoard(rows.map((row) => (Array.isArray(row) ? row.map(readArrayCell) : row)));
}

function readArrayCell(cell: unknown): unknown {
  return typeof cell === 'string' && /^\d{0,15}$/.test(cell) ? Number(cell) : (cell ?? 0);
}

function readOriginalGrid({ size, cells }: Fields): Board {
  const hasSize = (list: unknown): list is unknown[] => Array.isArray(list) && list.length === size;
  if (!hasSize(cells) || !cells.every(hasSize)) {
    throw damaged(
      `its size is ${describe(size)}, but its cells are not so many columns of so many`,
    );
  }
  // Each inner array is a column.
  return checkBoard(
    cells.map((_, y) => cells.map((column, x) => readOriginalCell(column[y], x, y))),
  );
}

function readOriginalCell(cell: unknown, x: number, y: number): unknown {
  if (cell === null) return 0;
  const { position, value }: Fields = Object(cell);
  const claimed: Fields = Object(position);
  if (claimed.x === x && claimed.y === y) return value;
  throw damaged(`the tile in row ${y + 1}, column ${x + 1} does not give that as its position`);
}

function checkScore(score: unknown): number | undefined {
  if (score === undefined || (Number.isSafeInteger(score) && (score as number) >= 0)) {
    return score as number | undefined;
  }
  throw damaged(`its score must be a whole number from 0 up, not ${describe(score)}`);
}
