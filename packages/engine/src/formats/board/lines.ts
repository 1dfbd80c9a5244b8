import { KibitzError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { type Cell, hasTabbedCells, isTile, splitRow } from './cells.ts';

const SCORE_LINE = /^score:\s*\d[\d,]*$/i;
const PROMPT = /Your move:|You win|Game over/;
const RULE_CHARACTERS = /^[-=_~*#+:|\s\u2500-\u257f]+$/;
/** What a row of empty cells lacks: a stroke, or a joint of two. */
const STROKE = /[-=_~*#]{2}|[=+─━═┄┈]/;
const LETTER = /\p{L}/u;
/** A capitalized word is taken for a title, although every letter is also a digit of a code. */
const CODE_ROWS = /^(?![A-Z][a-z]+$)[0-9A-Za-z/]+$/;
/** Several times what the largest board needs, however it is drawn. */
const MAX_CHARACTERS = 16_384;

export interface BoardLines {
  readonly lines: string[];
  readonly score?: number;
}

/** The lines that hold a board's rows, without what stands around and between them. */
export function findBoardLines(text: string): BoardLines {
  const all = text.split(/[\r\n]+/).filter((line) => /[^ ]/.test(line) && !isRule(line));
  const found = lastPrintedBoard(all) ?? { lines: checkAmount(all) };
  // Among rows split by tabs, a line of nothing but tabs is a row of empty cells.
  const tabbed = found.lines.every((line) => hasTabbedCells(line) || isText(line) || !line.trim());
  const lines = found.lines.filter((line) => line.trim() || (tabbed && line.includes('\t')));
  const width = splitRow(lines.at(-1) ?? '').length;
  const start = lines.findIndex((line, at) => at === lines.length - 1 || !isTitle(line, width));
  return { ...found, lines: lines.slice(start) };
}

function isRule(line: string): boolean {
  return RULE_CHARACTERS.test(line) && STROKE.test(line);
}

/** Plain mode prints a score above each board, and a prompt or the result below it. */
function lastPrintedBoard(lines: string[]): BoardLines | undefined {
  const isScore = (line: string): boolean => SCORE_LINE.test(line.trim());
  const at = lines.findLastIndex(isScore);
  if (at < 0) return undefined;
  const isTranscript = lines.some((line) => PROMPT.test(line));
  if (!isTranscript && lines.findIndex(isScore) < at) {
    const message = 'this holds several boards, so it can be read as the first or as the last';
    throw new KibitzError('ambiguous', message);
  }
  const score = Number(lines[at].replace(/\D/g, ''));
  if (!Number.isSafeInteger(score)) {
    throw new KibitzError('limit-exceeded', 'the score is past the limit of 2^53 - 1');
  }
  // A score may also stand below its board.
  const rows = checkAmount(at < lines.length - 1 ? lines.slice(at + 1) : lines.slice(0, at));
  const end = isTranscript ? rows.findIndex((line) => PROMPT.test(line) || isText(line)) : -1;
  return { lines: end < 0 ? rows : rows.slice(0, end), score };
}

function checkAmount(lines: string[]): string[] {
  if (lines.reduce((sum, line) => sum + line.length, 0) <= MAX_CHARACTERS) return lines;
  throw new KibitzError(
    'limit-exceeded',
    `this is no recorded game, and too long for a board of up to ${LIMITS.maxSide}×${LIMITS.maxSide}`,
  );
}

function isText(line: string): boolean {
  const cells = splitWords(line);
  return LETTER.test(line) && cells.filter(isTile).length * 2 <= cells.length;
}

/** A first row with a slip in it must be refused, not skipped, so a title may not look like one. */
function isTitle(line: string, width: number): boolean {
  if (width === 1) return LETTER.test(line) && !CODE_ROWS.test(line.trim());
  if (/^ *(?:1024|2048) *$/.test(line)) return true;
  const cells = splitRow(line);
  const slips = cells.filter((cell) => !isTile(cell));
  const isPhrase = slips.length > 1 && /\p{L}{3}/u.test(line);
  const hasTile = cells.some((cell) => cell !== '' && isTile(cell));
  const isRow = cells.length === width && slips.length * 2 <= width && hasTile && !isPhrase;
  return isText(line) && !isRow;
}

/** Leaves out empty fields, with which a spreadsheet pads a title. */
function splitWords(line: string): Cell[] {
  return splitRow(line.replace(/[\s,;]+/g, ' ').trim());
}
