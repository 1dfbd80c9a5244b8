import type { Board } from '../../board/types.ts';
import { type Cell, readCell, splitRow } from './cells.ts';
import type { Notation } from './notation.ts';

const RULE_CHARACTERS = /^[-=_~*#+:|/\\.'\s\u2500-\u259f]+$/;
/** What a row of empty cells lacks: a stroke, or a joint of two. */
const STROKE = /[-=_~*#]{2}|:-|-:|[=+─━═┄┈▀▄]/;
const LONE_EMPTY_MARK = /^(?!.*[|+=]).*(?<![^\s/])[-_.](?![^\s/])/;
/** A letter alone or among digits, as in `o` or `l6`. A size such as `4x4` is none. */
const SLIP = /^(?!\d+x\d+$)\d*[a-z]\d*$/i;
const CODE = /^(?=[\s/]*\w)(?!.*\w\s+\w)[\da-z\s/]+$/i;
export const WHOLE_CODE = /^(?=.*\d)(?:(?:\w{2,12} ?\/ ?){2,}\w+|0x\w{11,}|[\da-z]{16})\s*$/i;
const LETTER_OR_DATE = /\p{L}|\d:\d\d|\d{4}-\d\d-/u;
const DATE = /\b\d\d?\/\d\d?\/20[0-3]\d\b/g;
const WORD = /[^\s,;|│┃║]+/g;
export const SCORE = /^\W*score[\s:=,;'"]*(\d{1,3}(?:[,. ]\d{3})+|\d+)(?![.,]?\w)/i;
export const PROMPT = /^ *(?:\d+\. )?(?:Your move:|You win|Game over)/m;
export const SHORT_RULE = /^\s*\|(?: ?- ?\|)+\s*$/;

/** Markdown may underline its headings with `|-|-|`, although `-` is also an empty cell. */
export function isRule(lines: readonly string[], at: number, notation: Notation): boolean {
  const { [at - 2]: before = '', [at - 1]: above = '', [at]: line } = lines;
  const followsHeading = /^\s*\|[^-]*$/.test(above) && !/[|+]/.test(before);
  if (SHORT_RULE.test(line)) return followsHeading && !hasCells(above, 1, notation);
  return RULE_CHARACTERS.test(line) && STROKE.test(line) && !LONE_EMPTY_MARK.test(line);
}

/** Whether a line has letters, and at most half of its words are cells. */
export function isProse(line: string, { isCell }: Notation): boolean {
  if (!LETTER_OR_DATE.test(line)) return false;
  const words = line.match(WORD) ?? [];
  const others = words.filter((word) => !word.split('/').map(readCell).every(isCell));
  return others.length * 2 >= Math.max(1, words.length);
}

/** Whether a line holds so many cells side by side, whatever else stands around them. */
export function hasCells(line: string, count: number, { isCell }: Notation): boolean {
  const words =
    line
      .replace(DATE, 'date')
      .replace(/[[\](){}/"]/g, ' ')
      .match(WORD) ?? [];
  const kinds = words.map((word) => Number(isCell(readCell(word))));
  return kinds.join('').includes('1'.repeat(count));
}

/** Whether a line is surely none of `rows`. A row with a slip in it is refused, never skipped. */
export function isNote(
  line: string,
  side: 'above' | 'below',
  rows: readonly Cell[][],
  notation: Notation,
): boolean {
  const { isCell } = notation;
  const width = rows.findLast((row) => row.length > 1)?.length;
  if (width && /^ *(?:1024|2048) *$/.test(line)) return side === 'above';
  if (!isProse(line, notation) || hasCells(line, width ?? 4, notation) || WHOLE_CODE.test(line))
    return false;
  // Every letter is also a digit of a code, but a capitalized word above one is its title.
  if (!width) return !CODE.test(line) || (side === 'above' && /^\s*[A-Z][a-z]+\s*$/.test(line));
  if (SCORE.test(line) || PROMPT.test(line)) return true;
  const cells = splitRow(line);
  const words = cells.filter((cell) => !isCell(cell)).map(String);
  const tiles = cells.filter((cell) => cell !== '' && isCell(cell)).length;
  const onlySlips = words.every((word) => SLIP.test(word));
  if (cells.findIndex((cell) => !isCell(cell)) >= Math.max(2, width - 1)) return false;
  if (cells.length !== width) return tiles === 0 || !onlySlips;
  // As wide as a row, it must read as a phrase, a label or the columns' headings.
  const isPhrase = new Set(words).size > 1 && /\p{L}{3}/u.test(line);
  if (tiles > 0) return isPhrase && (tiles * 2 < width || rows.length + 1 !== width);
  if (side === 'below') return isPhrase && /[\d.!?]/.test(line);
  return words.length === 1 ? !onlySlips : new Set(words).size > 1;
}

/** Whether a line, however unlike a row, has just the cells that a board lacks to be square. */
export function mayBeRow(line: string, board: Board): boolean {
  const width = board[0].length;
  const isKnown = SCORE.test(line) || PROMPT.test(line);
  return !isKnown && board.length + 1 === width && splitRow(line).length === width;
}
