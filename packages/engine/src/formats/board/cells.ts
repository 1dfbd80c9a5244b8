import { exponentOf } from '../../grid.ts';

/** A face value, or the text of a cell that is no number. An empty field is ''. */
export type Cell = number | string;

const BAR = /[|│┃║]/;
const EMPTY_MARK = /^[-._–—−·]$/;
const GROUPED = /^[1-9]\d{0,2}(?:[,.'’\u00a0\u202f ]\d{3})+$/;
/** As a spreadsheet (`2,0`, `1.6E+01`) or a narrow cell (`128k`) may show a number. */
const NUMBER = /^\+?(\d+(?:[.,]0+)?|\d(?:\.\d+)?E\+\d+)([kMGT]?)$/i;
const BINARY_UNITS = ['', 'k', 'm', 'g', 't'];

export function cellValue(cell: Cell): Cell {
  return cell === '' ? 0 : cell;
}

export function isTile(cell: Cell): boolean {
  return exponentOf(cellValue(cell)) !== undefined;
}

/** The cells of one row. Where separators are mixed, the stronger ones split first. */
export function splitRow(line: string): Cell[] {
  if (BAR.test(line)) {
    const fields = line.trim().split(BAR);
    // A bar at either end is a border, not an empty cell.
    if (fields[0] === '') fields.shift();
    if (fields.at(-1) === '') fields.pop();
    return fields.flatMap(splitField);
  }
  if (line.includes(';')) return line.split(';').flatMap(splitField);
  return hasTabbedCells(line) ? line.split('\t').flatMap(splitField) : splitAtCommas(line);
}

/** Tabs that only indent or trail a row of several cells separate nothing. */
export function hasTabbedCells(line: string): boolean {
  const inner = line.trim();
  return line.includes('\t') && (/[^,]\t/.test(inner) || splitField(inner).length === 1);
}

function splitField(field: string): Cell[] {
  const cell = readCell(field);
  return isTile(cell) ? [cell] : splitAtCommas(field);
}

function splitAtCommas(text: string): Cell[] {
  const words = splitAtSpaces(text);
  // Between spaces, a comma with three digits after it is part of a number.
  const spaced =
    words.length > 1 && words.every((word) => !word.includes(',') || GROUPED.test(word));
  if (spaced) return words.map(readCell);
  return splitOutsideQuotes(text).flatMap((field) => {
    const cell = readCell(field);
    return isTile(cell) ? [cell] : splitAtSpaces(field).map(readCell);
  });
}

function splitAtSpaces(text: string): string[] {
  return text.split(/[ \t]+/).flatMap((word) => {
    // A no-break space groups digits in some languages, and stands for a space on web pages.
    const parts = isTile(readCell(word)) ? [word.trim()] : word.split(/\s+/);
    return parts.filter((part) => part !== '');
  });
}

/** Splits at commas, except between the double quotes that a spreadsheet adds. */
function splitOutsideQuotes(text: string): string[] {
  const fields = [''];
  let quoted = false;
  for (const char of text) {
    if (char === '"') quoted = !quoted;
    if (char === ',' && !quoted) fields.push('');
    else fields[fields.length - 1] += char;
  }
  return fields;
}

function readCell(field: string): Cell {
  const text = field
    .trim()
    .replace(/^"([^"]*)"$/, '$1')
    .trim();
  if (EMPTY_MARK.test(text)) return 0;
  // No power of two splits into groups that are all tiles, so this is the only reading.
  const ungrouped = GROUPED.test(text) ? Number(text.replace(/\D/g, '')) : 0;
  if (ungrouped > 0 && isTile(ungrouped)) return ungrouped;
  const match = NUMBER.exec(text);
  if (!match || GROUPED.test(text)) return text;
  const value =
    Number(match[1].replace(',', '.')) * 1024 ** BINARY_UNITS.indexOf(match[2].toLowerCase());
  return Number.isSafeInteger(value) ? value : text;
}
