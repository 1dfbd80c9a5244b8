// What programs, editors and keyboards put around a board's cells, taken off before it is read.
import { BAR } from './cells.ts';

/** As Chinese and Japanese keyboards type digits and punctuation. */
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** An item of a list that names its type, as `np.int64(2)`. A console's `Array(4)` is a whole row. */
const TYPED_CELL =
  /(?<=[[({,]\s{0,20})(?![\w.]*Array\()[a-z][\w.]{0,30}\((\d[\d.]*)\)(?=\s*[,\])}])/gi;
/** `[2]`, `> 2 <`, `*2` or `2!` for a new tile, and `[ ]` for an empty cell among such. */
const MARKED = /[[({<>*]{1,2} {0,9}(\d+[kMGT]?) {0,9}[\])}<>*]{1,2}|\*(\d+)|\b(\d+)[*!]|\[ +\]/g;
const UNDERSCORES = /(?<![^\s,;|│┃║/[])_{2,}(?![^\s,;|│┃║/\]])/g;
/** What begins a line of a comment in code, or of a quotation in a mail. */
const MARGIN = /^ *(?:#+|\/\/+|>+)(?:[ \t]|$)/;

export function withPlainCharacters(text: string): string {
  return text.replace(FULL_WIDTH, (char) => char.normalize('NFKC')).replace(/\r\n?/g, '\n');
}

export function withPlainCells(text: string): string {
  return withShortBlanks(text.replace(TYPED_CELL, '$1'));
}

export function withoutMarks(text: string): string {
  return text.replace(MARKED, (_, a, b, c) => ` ${a ?? b ?? c ?? 0} `);
}

/**
 * A run of underscores may be an empty cell or part of a drawn line. It is a cell where the same
 * run stands beside a tile, or where several stand apart in a board that has no frame.
 */
function withShortBlanks(text: string): string {
  if (!text.includes('__')) return text;
  const lines = text.split('\n');
  const runsIn = (line: string): string[] => line.match(UNDERSCORES) ?? [];
  const isRow = (line: string): boolean => /\d/.test(line) && !/\p{L}{2}/u.test(line);
  const besideTiles = new Set(lines.filter(isRow).flatMap(runsIn));
  const isFramed = BAR.test(text);
  const shorten = (line: string): string => {
    const areCells = !isFramed && runsIn(line).length > 1;
    return line.replace(UNDERSCORES, (run) => (areCells || besideTiles.has(run) ? '.' : run));
  };
  return lines.map(shorten).join('\n');
}

/** Undefined unless the text has a margin, and every line without one is `harmless`. */
export function withoutMargin(
  text: string,
  isHarmless: (line: string) => boolean,
): string | undefined {
  const lines = text.split('\n');
  const others = lines.filter((line) => !MARGIN.test(line));
  if (others.length === lines.length || !others.every(isHarmless)) return undefined;
  return lines.map((line) => line.replace(MARGIN, '')).join('\n');
}
