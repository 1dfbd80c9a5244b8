import { describe } from '../../board/arguments.ts';
import { KibitzError } from '../../board/errors.ts';
import type { Assume } from '../assumption.ts';
import { parseJson } from '../json.ts';
import { damaged } from '../refusal.ts';
import { FACE_VALUES, type Notation } from './notation.ts';
import type { ScoredBoard } from './shape.ts';
import { readTextBoard } from './text.ts';

const MOVE_LISTS = ['moves', 'actions', 'history', 'turns', 'steps'];

/** A board as text, a JSON object with a `board`, or the original 2048's save. */
export function readPosition(
  text: string,
  notation: Notation,
  assume: Assume,
): ScoredBoard & { readonly isOriginal?: true } {
  const start = text.search(/^[^\S\r\n]*\{\s*"/m);
  if (start < 0 || /^\d+[ ,\t]+\d/m.test(text.slice(0, start)))
    return readTextBoard(text, notation, assume);
  const fields = Object(parseJson(text.slice(start).replace(/,\s*]/g, ']')));
  const { grid, board = grid, score } = fields;
  const field = MOVE_LISTS.find((name) => fields[name]?.length > 0);
  if (field) {
    const text = `Only the board of this JSON was read, and not its "${field}".`;
    assume({ kind: 'unread-moves', field, text });
  }
  if (score !== undefined && !(Number.isSafeInteger(score) && score >= 0)) {
    throw damaged(`its score must be a whole number from 0 up, not ${describe(score)}`);
  }
  const printed = Array.isArray(board) ? JSON.stringify(board) : board;
  if (typeof printed === 'string')
    return { board: readTextBoard(printed, notation, assume).board, score };
  if (grid)
    return { board: FACE_VALUES.toBoard(readOriginalGrid(Object(grid))), score, isOriginal: true };
  throw new KibitzError('unreadable', 'this JSON has neither a "board" nor a 2048 save\'s "grid"');
}

/** Each inner array of `cells` is a column. */
function readOriginalGrid({ size, cells }: Record<string, unknown>): unknown[][] {
  const hasSize = (list: unknown): list is unknown[] => Array.isArray(list) && list.length === size;
  if (hasSize(cells) && cells.every(hasSize)) {
    return cells.map((_, y) => cells.map((column, x) => readOriginalCell(column[y], x, y)));
  }
  throw damaged(`its size is ${describe(size)}, but its cells are not so many columns of so many`);
}

function readOriginalCell(cell: unknown, x: number, y: number): unknown {
  if (cell === null) return 0;
  const { position, value } = Object(cell);
  if (position?.x === x && position?.y === y) return value;
  throw damaged(`the tile in row ${y + 1}, column ${x + 1} does not give that as its position`);
}
