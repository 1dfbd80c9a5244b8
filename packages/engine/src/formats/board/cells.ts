import { exponentOf } from '../../board/grid.ts';

/** A number, or the text of a cell that is no number. An empty field is ''. */
export type Cell = number | string;

/** Where each cell has a box of its own, two bars meet. */
export const BAR = /(?<= )││|││(?= )|[|│┃║]/;
const QUOTED = /^(["'])([^"']*)\1$/;
const EMPTY_MARK = /^(?:[-._–—−·x]|none|null)$/i;
const GROUPED = /^[1-9]\d{0,2}(?:[,.'’\u00a0\u202f ]\d{3})+$/;
/** As a spreadsheet (`2,0`, `1.6E+01`), numpy (`2.`) or a narrow cell (`128k`) shows a number. */
const NUMBER = /^\+?(\d+(?:,0+|\.0*)?|\d(?:\.\d*)?e\+?\d+)([kmgt]?)$/;
/** Whole numbers with one separator, which cannot be one that groups digits. */
const PLAIN_ROW = /^\d{1,9}(?:(?:, \d{1,9})+|(?:,(?!\d{3}\b)\d{1,9}){2,}|(?: \d{1,9}){3,})$/;
const BINARY_UNITS = ['', 'k', 'm', 'g', 't'];

const isTile = (cell: Cell): boolean => exponentOf(cell || 0) !== undefined;

/** The slash in `n/a` or `#DIV/0!` belongs to a bad cell. */
export function splitSlashes(line: string): string[] {
  return line.split(/(?<!#\w{1,9}|\bn(?=\/a\b))\//i).filter((row) => /[^ ]/.test(row));
}

/** The cells of one row. Where separators are mixed, the stronger ones split first. */
export function splitRow(line: string): Cell[] {
  // Programs send boards by the thousand, and these need none of the care below.
  if (PLAIN_ROW.test(line)) return line.split(/, ?| /).map(Number);
  const barred = line.trim().split(BAR);
  // A bar at either end is a border, not an empty cell.
  const inner = barred.slice(barred[0] ? 0 : 1, barred.at(-1) ? undefined : -1);
  if (barred.length > 1) return inner.flatMap(splitField);
  if (line.includes(';')) return line.split(';').flatMap(splitField);
  return hasTabbedCells(line) ? line.split('\t').flatMap(splitField) : splitAtCommas(line);
}

/** Tabs that only indent or trail a row of several cells separate nothing. */
export function hasTabbedCells(line: string): boolean {
  return /\t/.test(line) && (/[^,]\t/.test(line.trim()) || splitField(line.trim()).length === 1);
}

function splitField(field: string): Cell[] {
  return isTile(readCell(field)) ? [readCell(field)] : splitAtCommas(field);
}

function splitAtCommas(text: string): Cell[] {
  const words = splitAtSpaces(text);
  // Between spaces, a comma with three digits after it is part of a number.
  const spaced = words.every((word) => !word.includes(',') || GROUPED.test(word));
  if (words.length > 1 && spaced) return words.map(readCell);
  return [...`${text},`.matchAll(/((?:"[^"]*"|[^,])*),/g)].flatMap(([, field]) =>
    isTile(readCell(field)) ? [readCell(field)] : splitAtSpaces(field).map(readCell),
  );
}

/** A no-break space groups digits in some languages, and stands for a space on web pages. */
function splitAtSpaces(text: string): string[] {
  const split = (word: string): string[] => (isTile(readCell(word)) ? [word] : word.split(/\s+/));
  return (text.match(/[^ \t]+/g) ?? []).flatMap(split).filter((word) => word.trim());
}

export function readCell(field: string): Cell {
  const text = (QUOTED.exec(field.trim())?.[2] ?? field).trim();
  if (EMPTY_MARK.test(text)) return 0;
  // No power of two splits into groups that are all tiles, so this is the only reading.
  const ungrouped = Number(text.replace(/\D/g, ''));
  if (GROUPED.test(text)) return isTile(ungrouped) ? ungrouped : text;
  const [, digits = 'NaN', unit = ''] = NUMBER.exec(text.toLowerCase()) ?? [];
  const value = Number(digits.replace(',', '.')) * 1024 ** BINARY_UNITS.indexOf(unit);
  return Number.isSafeInteger(value) ? value : text;
}
