import { describe } from '../../board/arguments.ts';
import { KibitzError } from '../../board/errors.ts';
import { hasTabbedCells, splitRow, splitSlashes } from './cells.ts';
import { readRows } from './grid.ts';
import { isNote, isProse, isRule, mayBeRow, PROMPT, SCORE, WHOLE_CODE } from './lines.ts';
import { LIST, readLists } from './lists.ts';
import { checkBoard, type ScoredBoard, severalBoards, twoWays } from './shape.ts';

/** As Chinese and Japanese keyboards type digits and punctuation. */
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** `[2]`, `> 2 <`, `*2` or `2!` for a new tile, and `[ ]` for an empty cell among such. */
const MARKED = /[[({<>*]{1,2} {0,9}(\d+[kMGT]?) {0,9}[\])}<>*]{1,2}|\*(\d+)|\b(\d+)[*!]|\[ +\]/g;
/** Plain mode prints a score above each board, and a prompt or the result below it. */
const SCORE_ABOVE = /^[^\S\n]*score:[^\S\n]*[\d,]+[^\S\n]*\n(?=\P{L}*?\d)/gimu;
const TITLE_OR_BLANK = /^(?:[a-z\s]*|1024|2048|[1-9]\d?x\d\d?|v\d)$/i;
/** What programs send by the thousand. Anything less exact is read as a list. */
const JSON_ROW = String.raw`\[(?:0|[1-9]\d{0,8})(?:, ?(?:0|[1-9]\d{0,8})){1,11}]`;
const JSON_ROWS = new RegExp(`^\\[${JSON_ROW}(?:, ?${JSON_ROW}){1,11}]$`);
const GNOME_SAVE = /^\s*(\d+ \d+) *\n((?:[\d ]*\n)+)(\d+)\s*$/;
/** Several times what the largest board needs, however it is drawn. */
const MAX_CHARACTERS = 16_384;

/** Finds the grid, accounts for every other line, and refuses what can be read in two ways. */
export function readTextBoard(input: string): ScoredBoard {
  if (JSON_ROWS.test(input)) return { board: checkBoard(JSON.parse(input)) };
  const all = input.replace(FULL_WIDTH, (char) => char.normalize('NFKC')).replace(/\r\n?/g, '\n');
  const printed = PROMPT.test(all) && [...all.matchAll(SCORE_ABOVE)].at(-1);
  const text = printed ? all.slice(printed.index).split(PROMPT)[0] : all;
  if (text.length > MAX_CHARACTERS) {
    throw new KibitzError('limit-exceeded', 'this is too long for a board of up to 12×12');
  }
  const [, size, rows = '', score] = GNOME_SAVE.exec(text) ?? [];
  const cells = rows.split('\n').filter(Boolean).map(splitRow);
  if (size === `${cells.length} ${cells[0]?.length}`) return readLines(`${rows}score ${score}`);
  try {
    return readLines(text.replace(MARKED, (_, a, b, c) => ` ${a ?? b ?? c ?? 0} `));
  } catch (error) {
    if (!LIST.test(text)) throw error;
    const { board, notes } = readLists(text);
    return { board, score: scoreIn(notes) };
  }
}

function readLines(text: string): ScoredBoard {
  const drawn = text.split('\n').map((line, at, all) => (isRule(all, at) ? '' : line));
  // Among rows split by tabs, a line of nothing but tabs is a row of empty cells.
  const tabbed = drawn.every((line) => hasTabbedCells(line) || isProse(line) || !line.trim());
  // Beside a whole code on one line, a run of letters is a word, and `2048` a title.
  const blank = drawn.some((line) => WHOLE_CODE.test(line)) ? TITLE_OR_BLANK : /^\s*$/;
  const lines = drawn.map((line) => (!blank.test(line) || (tabbed && /\t/.test(line)) ? line : ''));
  const sure = lines.flatMap((line) => (isProse(line) ? [] : splitSlashes(line))).map(splitRow);
  const first = lines.findIndex((line) => line && !isNote(line, 'above', sure));
  const last = lines.findLastIndex((line) => line && !isNote(line, 'below', sure));
  const body = first < 0 ? [] : lines.slice(first, last + 1);
  if (body.every((line) => /^\p{L}*$/u.test(line.trim() || line))) {
    const [start] = text.trim().split('\n');
    const cause = start ? `${describe(start)} begins no known` : 'there is no';
    throw new KibitzError('unreadable', `${cause} board or game`);
  }
  if (body.some((line) => isNote(line, 'below', sure))) throw severalBoards();
  const board = readRows(body, lines.findIndex(Boolean) < first);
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
  const digits = notes.map((note) => SCORE.exec(note)?.[1].replace(/\D/g, '')).findLast(Boolean);
  if (!digits || Number.isSafeInteger(+digits)) return digits ? +digits : undefined;
  throw new KibitzError('limit-exceeded', 'the score is past the limit of 2^53 - 1');
}
