import { KibitzError } from '../../errors.ts';
import { isTile, splitRow } from './cells.ts';

const SCORE_LINE = /^\s*score:\s*(\d[\d,]*)\s*$/i;
const PROMPT = /Your move:|You win|Game over/;
const RULE_CHARACTERS = /^[-=_~*#+:|\s\u2500-\u257f]+$/;
/** What a row of empty cells lacks: a stroke, or a joint of two. */
const STROKE = /[-=_~*#]{2}|[=+─━═┄┈]/;
const LETTER = /\p{L}/u;

export interface BoardLines {
  readonly lines: string[];
  readonly score: number | undefined;
}

/** The lines that hold a board's rows, without what stands around and between them. */
export function findBoardLines(text: string): BoardLines {
  const all = text.split(/\r\n|[\r\n]/).filter((line) => !isRule(line));
  const { lines, score } = lastPrintedBoard(all) ?? { lines: all, score: undefined };
  // Among rows split by tabs, a line of nothing but tabs is a row of empty cells.
  const spaced = lines.some((line) => /^[^\t]*\S +\S[^\t]*$/.test(line.trim()) && !isText(line));
  const filled = lines.filter((line) => line.trim() !== '' || (!spaced && line.includes('\t')));
  const width = splitRow(filled.at(-1) ?? '').length;
  const start = filled.findIndex((line, at) => at === filled.length - 1 || !isTitle(line, width));
  return { lines: filled.slice(Math.max(start, 0)), score };
}

function isRule(line: string): boolean {
  return RULE_CHARACTERS.test(line) && STROKE.test(line);
}

/** Plain mode prints a score above each board, and a prompt or the result below it. */
function lastPrintedBoard(lines: string[]): BoardLines | undefined {
  const at = lines.findLastIndex((line) => SCORE_LINE.test(line));
  if (at < 0) return undefined;
  const below = lines.slice(at + 1);
  const isTranscript = lines.some((line) => PROMPT.test(line));
  if (!isTranscript && lines.slice(0, at).some((line) => SCORE_LINE.test(line))) {
    throw new KibitzError(
      'ambiguous',
      'this holds several boards: it can be read as the first or as the last',
    );
  }
  const end = below.findIndex((line) => PROMPT.test(line) || (isTranscript && isText(line)));
  const score = Number(lines[at].replace(/\D/g, ''));
  if (!Number.isSafeInteger(score))
    throw new KibitzError('limit-exceeded', 'the score is past the limit of 2^53 - 1');
  const rows = end < 0 ? below : below.slice(0, end);
  // A score may also stand below its board.
  return { lines: rows.some((line) => line.trim()) ? rows : lines.slice(0, at), score };
}

function isText(line: string): boolean {
  const cells = splitRow(line);
  return LETTER.test(line) && cells.filter(isTile).length * 2 <= cells.length;
}

/** A first row with a slip in it must be refused, not skipped, so a title may not look like one. */
function isTitle(line: string, width: number): boolean {
  if (width === 1) return LETTER.test(line) && !/^\s*[0-9a-z/]+\s*$/i.test(line);
  if (/^\s*(?:1024|2048)\s*$/.test(line)) return true;
  if (!LETTER.test(line)) return false;
  // A spreadsheet pads a title with empty fields.
  const cells = splitRow(line.replace(/[\s,;]/g, ' ').trim());
  const tiles = cells.filter(isTile).length;
  return cells.length === width ? tiles * 2 < width : tiles * 2 <= cells.length;
}
