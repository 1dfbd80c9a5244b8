import { describe } from '../../board/arguments.ts';
import { KibitzError } from '../../board/errors.ts';
import type { Assume } from '../assumption.ts';
import { ReadError } from '../refusal.ts';
import { hasTabbedCells, splitRow, splitSlashes } from './cells.ts';
import { readExactCode, withoutHexPrefix } from './code.ts';
import { withoutMargin, withoutMarks, withPlainCells, withPlainCharacters } from './decorations.ts';
import { readRows } from './grid.ts';
import { isNote, isProse, isRule, mayBeRow, PROMPT, SCORE, WHOLE_CODE } from './lines.ts';
import { LIST, readLists } from './lists.ts';
import type { Notation } from './notation.ts';
import { readTextSave } from './saves.ts';
import { checkScore, type ScoredBoard, severalBoards, twoWays } from './shape.ts';
import { readTablebaseCode } from './tablebase.ts';

/** Plain mode prints a score above each board, and a prompt or the result below it. */
const SCORE_ABOVE = /^[^\S\n]*score:[^\S\n]*[\d,]+[^\S\n]*\n(?=\P{L}*?\d)/gimu;
const TITLE_OR_BLANK = /^(?:[a-z\s]*|1024|2048|[1-9]\d?x\d\d?|v\d)$/i;
const JSON_ROW = String.raw`\[(?:0|[1-9]\d{0,8})(?:, ?(?:0|[1-9]\d{0,8})){1,11}]`;
const JSON_ROWS = new RegExp(`^\\[${JSON_ROW}(?:, ?${JSON_ROW}){1,11}]$`);
/** Several times what the largest board needs, however it is drawn. */
const MAX_CHARACTERS = 16_384;

/** Finds the grid, accounts for every other line, and refuses what can be read in two ways. */
export function readTextBoard(input: string, notation: Notation, assume: Assume): ScoredBoard {
  // Programs send these two forms by the thousand. Anything less exact takes the long way.
  if (JSON_ROWS.test(input)) return { board: notation.toBoard(JSON.parse(input)) };
  const coded = readExactCode(input);
  if (coded) return { board: readTablebaseCode(input, assume) ?? coded };
  const all = withPlainCharacters(input);
  const printed = PROMPT.test(all) && [...all.matchAll(SCORE_ABOVE)].at(-1);
  const text = printed ? all.slice(printed.index).split(PROMPT)[0] : all;
  if (text.length > MAX_CHARACTERS) {
    throw new KibitzError('limit-exceeded', 'this is too long for a board of up to 12×12');
  }
  try {
    return readLayout(text, notation, assume);
  } catch (error) {
    const inner = withoutMargin(text, (line) => !line.trim() || isProse(line, notation));
    if (!inner?.trim()) throw error;
    return readLayout(inner, notation, assume);
  }
}

/** A save, lines of cells, or else lists. */
function readLayout(decorated: string, notation: Notation, assume: Assume): ScoredBoard {
  const text = withPlainCells(decorated);
  const save = readTextSave(text);
  if (save) return save;
  try {
    return readLines(withoutMarks(text), notation, assume);
  } catch (error) {
    if (!LIST.test(text)) throw error;
    const { board, notes } = readLists(text, notation);
    return { board, score: scoreIn(notes) };
  }
}

function readLines(text: string, notation: Notation, assume: Assume): ScoredBoard {
  const isText = (line: string): boolean => isProse(line, notation);
  const drawn = text.split('\n').map((line, at, all) => (isRule(all, at, notation) ? '' : line));
  // Among rows split by tabs, a line of nothing but tabs is a row of empty cells.
  const tabbed = drawn.every((line) => hasTabbedCells(line) || isText(line) || !line.trim());
  // Beside a whole code on one line, a run of letters is a word, and `2048` a title.
  const blank = drawn.some((line) => WHOLE_CODE.test(line)) ? TITLE_OR_BLANK : /^\s*$/;
  const lines = drawn.map((line) => (!blank.test(line) || (tabbed && /\t/.test(line)) ? line : ''));
  const sure = lines.flatMap((line) => (isText(line) ? [] : splitSlashes(line))).map(splitRow);
  const first = lines.findIndex((line) => line && !isNote(line, 'above', sure, notation));
  const last = lines.findLastIndex((line) => line && !isNote(line, 'below', sure, notation));
  const body = first < 0 ? [] : lines.slice(first, last + 1);
  if (body.every((line) => /^\p{L}*$/u.test(line.trim() || line))) {
    const [start] = text.trim().split('\n');
    const cause = start ? `${describe(start)} begins no known` : 'there is no';
    throw new ReadError('unreadable', `${cause} board or game`, { kind: 'no-board' });
  }
  if (body.some((line) => isNote(line, 'below', sure, notation))) throw severalBoards();
  const board =
    readTablebaseCode(withoutHexPrefix(body.join('\n').trim()), assume) ??
    readRows(body, notation, lines.findIndex(Boolean) < first);
  const beside = [lines.slice(0, first).findLast(Boolean), lines.slice(last + 1).find(Boolean)];
  const doubtful = beside.find((line) => line && mayBeRow(line, board));
  if (doubtful) {
    const [rows, cols] = [board.length, board[0].length];
    throw twoWays(
      `as ${rows}×${cols} beside a line of text, or as ${cols}×${cols} with slips in the row ${describe(doubtful.trim())}: mend that line, or delete it`,
    );
  }
  return { board, score: scoreIn(lines) };
}

function scoreIn(notes: readonly string[]): number | undefined {
  return checkScore(
    notes.map((note) => SCORE.exec(note)?.[1].replace(/\D/g, '')).findLast(Boolean),
  );
}
