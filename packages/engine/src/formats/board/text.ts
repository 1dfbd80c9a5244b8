import { describe } from '../../arguments.ts';
import { KibitzError } from '../../errors.ts';
import type { Board } from '../../types.ts';
import { cellValue, splitRow } from './cells.ts';
import { isCodeRow, readBoardCode } from './code.ts';
import { findBoardLines } from './lines.ts';
import { checkBoard, foldSquare, onlyReading, type ScoredBoard } from './shape.ts';
import { readTable } from './table.ts';

/** As Chinese and Japanese keyboards type digits and punctuation. */
const FULL_WIDTH = /[\uff01-\uff5e]/g;

/** Face values or a board code, as people type and paste them. */
export function readTextBoard(text: string): ScoredBoard {
  const { lines, score } = findBoardLines(
    text.replace(FULL_WIDTH, (char) => char.normalize('NFKC')),
  );
  // Where lines already part the rows, a slash after a letter belongs to a bad cell, as in `n/a`.
  const slash = lines.length > 1 ? /(?<!\p{L})\//u : '/';
  const rows = lines.flatMap((line) => line.split(slash)).filter((row) => /[^ ]/.test(row));
  if (rows.length === 0) throw new KibitzError('unreadable', 'there is no board or game in this');
  return { board: readRows(rows, lines.length === rows.length), score };
}

function readRows(rows: string[], oneToALine: boolean): Board {
  const words = rows.map((row) => row.trim());
  if (words.every(isCodeRow) && !rows.every((row) => row.includes('\t'))) {
    if (rows.length === 1 || !oneToALine) return readBoardCode(words);
    return onlyReading([
      ['a board code', () => readBoardCode(words)],
      ['one value to a line', () => readRun(words.join(' '))],
    ]);
  }
  if (!/\d/.test(rows.join('')) && /\p{L}/u.test(rows[0])) {
    throw new KibitzError('unreadable', `${describe(words[0])} begins no known board or game`);
  }
  if (rows.length === 1) return readLine(rows[0]);
  if (oneToALine && rows.every((row) => splitRow(row).length === 1))
    return readRun(words.join(' '));
  return readTable(rows);
}

/** One line is a flat run, unless semicolons or bars cut it into rows of several cells. */
function readLine(line: string): Board {
  const groups = line.split(/[;|]/).filter((group) => group.trim() !== '');
  if (groups.length < 2 || groups.some((group) => splitRow(group.trim()).length < 2)) {
    return readRun(line);
  }
  return onlyReading([
    ['one run of values', () => readRun(line)],
    ['rows', () => readTable(groups)],
  ]);
}

function readRun(line: string): Board {
  return checkBoard(foldSquare(splitRow(line).map(cellValue), 'values'));
}
