import { KibitzError } from '../../board/errors.ts';
import type { Board } from '../../board/types.ts';
import { checkNesting } from '../json.ts';
import { splitRow } from './cells.ts';
import { readRows } from './grid.ts';
import { hasCells, isProse } from './lines.ts';
import type { Notation } from './notation.ts';
import { severalBoards } from './shape.ts';

export const LIST = /[[({]\s*(?:[[({]|["']?(?:[\d.]+|none|null|x|)["']?(?:,|\s+[^\s\])]))/i;
/** Comments, and a title's `(remark)`, `[tag]` or `1)`. */
const REMARK = /(?:\/\/|#).*|\/\*[^*]*\*\/|(?<=\w )\([a-z][^,()]*\)|^\[[a-z]{5,}\]|^\d+[:)]/gim;
/** `shape=(4, 4)`, `let b: [u8; 16] =`, and sizes as in `int[4][4]`, `(4) [` or `[4]int`. */
const TYPE =
  /shape=\([\d, ]*\)|^ *[a-z][^=({\n]*=(?=.*\s?[[({])|\[Array\(\d.*?\]|(?<=\w)(?:[[(]\w*[\])])+|\(\d+\) ?(?=\[)|(?:\[\d*\]){1,2}(?=[a-z])/gim;

/** The board in a list, tuple or array as a program prints it, and the text around it. */
export function readLists(text: string, notation: Notation): { board: Board; notes: string[] } {
  checkNesting(text);
  const code = text.replace(REMARK, '').replace(TYPE, '');
  const parts = code.replace(/,\s*(?=[\])}])/g, '').split(/[[({]([^[\](){}]*)[\])}]/);
  const rows = parts.filter((_, at) => at % 2 === 1).map((row) => row.replace(/\s+/g, ' '));
  const around = parts.filter((_, at) => at % 2 === 0);
  const notes = around.flatMap((part) => part.split(/[[\](){},;\n]/));
  const isStray = (note: string): boolean =>
    hasCells(note, isProse(note, notation) ? 2 : 1, notation);
  if (code.split(/[[({]/).length !== code.split(/[\])}]/).length || notes.some(isStray)) {
    throw new KibitzError('unreadable', 'this is not valid JSON or code: check its brackets');
  }
  // More brackets, or a blank line, stand between two boards than between two rows.
  const joints = around.slice(1, -1).map((part) => part.match(/[[\](){}]|^\n\s*\n/g)?.join());
  if (new Set(joints).size > 1) throw severalBoards();
  const board = rows.length === 1 ? readRows(rows, notation) : notation.toBoard(rows.map(splitRow));
  return { board, notes };
}
