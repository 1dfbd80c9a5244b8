import type { Board } from '../../board/types.ts';
import { BAR, type Cell, splitRow, splitSlashes } from './cells.ts';
import { HEX, splitCode, withoutHexPrefix } from './code.ts';
import { SHORT_RULE } from './lines.ts';
import { EXPONENTS, type Notation } from './notation.ts';
import { foldSquare, onlyReading, severalBoards, twoWays } from './shape.ts';

type Split = (row: string) => Cell[];

/** A title in a spreadsheet, or a word beside a code: either may also be a row. */
const TITLE = /^\s*(?:"?(?:1024|2048)"?[\s,;]*|[a-z]{3,}\s*)$/i;
const CODE_ROW = /^\s*[\da-z]+\s*$/i;
const CARRIED_ON = /\/ *\n|\n *\//g;
const isBlank = (row: Cell[]): boolean => row.every((cell) => cell === '');
const isSquare = (table: Cell[][]): boolean => table.every((row) => row.length === table.length);

/** Reads the grid's lines, with '' for a gap, as numbers, a code, or one run of either. */
export function readRows(lines: readonly string[], notation: Notation, titled = false): Board {
  const rows = lines.flatMap(splitSlashes);
  const isCode = rows.every((row) => CODE_ROW.test(row)) && !rows.every((row) => /\t/.test(row));
  const grid = (): Board =>
    isCode
      ? readGrid(lines, splitCode, EXPONENTS, titled)
      : readGrid(lines, splitRow, notation, titled);
  const run = (): Board => notation.toBoard(foldSquare(splitRow(rows.join(' ')), 'values'));
  if (rows.length === 1) {
    if (isCode)
      return EXPONENTS.toBoard(foldSquare(splitCode(withoutHexPrefix(rows[0])), 'digits'));
    // Semicolons or bars may cut one line into rows.
    const cut = rows[0].split(/[;|]/).filter((row) => row.trim());
    if (cut.length < 2 || cut.some((row) => splitRow(row.trim()).length < 2)) return run();
    return onlyReading({
      'one run of values': run,
      rows: () => readGrid(cut, splitRow, notation, false),
    });
  }
  if (lines.every((line) => !line || HEX.test(line))) throw severalBoards();
  if (/\//.test(lines.join()) || rows.some((row) => splitRow(row).length > 1)) return grid();
  return isCode ? onlyReading({ 'a board code': grid, 'one value to a line': run }) : run();
}

function readGrid(
  lines: readonly string[],
  split: Split,
  notation: Notation,
  titled: boolean,
): Board {
  const rows = rowsOfOneBoard(lines.join('\n'), split);
  const table = rows.map(split);
  if (split === splitRow && !table.flat().includes(0) && hasHole(lines.filter(Boolean))) {
    throw twoWays('with or without empty cells in its wide gaps: write 0 for an empty cell');
  }
  const hasRule = SHORT_RULE.test(rows[1]) && !rows.toSpliced(1, 1).join().includes('-');
  const isDoubtful = (y: number): boolean =>
    ([0, rows.length - 1].includes(y) && lines.includes(rows[y]) && TITLE.test(rows[y])) ||
    (y === 1 && hasRule) ||
    (titled && !/[|│/]/.test(lines[0]) && table.slice(0, y + 1).every(isBlank));
  const sure = table.filter((_, y) => !isDoubtful(y));
  // Where empty cells are written out, blank rows and columns may be a spreadsheet's doing.
  const isUsed = (_: Cell, x: number): boolean => sure.some((row) => (row[x] ?? '') !== '');
  const inner = sure.filter((row) => !isBlank(row)).map((row) => row.filter(isUsed));
  const isPadded = split === splitRow && inner.flat().includes(0) && !inner.flat().includes('');
  const other = isPadded ? inner : sure;
  const isRival = isSquare(other) || (!isSquare(table) && (isPadded || hasRule));
  return onlyReading({
    'it stands': () => notation.toBoard(table),
    'a board with a title, padding or a rule': () => notation.toBoard(isRival ? other : []),
  });
}

/** Tells the rows of one board from tall cells, a blank heading and a second board. */
function rowsOfOneBoard(text: string, split: Split): string[] {
  const widestGap = (text.match(/\n{2,}/g) ?? ['\n\n']).sort().at(-1) as string;
  const bands = text.split(widestGap).map((band) => band.split(/\n+/));
  const blankRow = String(split(bands[0][0]).fill(''));
  const isFilled = (row: string): boolean => !BAR.test(row) || String(split(row)) !== blankRow;
  const areEqual = bands[1]?.length > 1 && bands.every((band) => band.length === bands[0].length);
  const isTall = areEqual && bands.every((band) => band.filter(isFilled).length < 2);
  const middles = bands.map((band) => band.find(isFilled) ?? band[0]);
  if (isTall && widestGap === '\n\n' && bands.flat().length > 4) return middles;
  // A line of several rows is a whole board, unless a slash carries it on.
  const lines = text.replace(CARRIED_ON, '/').split(/\n+/).map(splitSlashes);
  const rows = lines.flat();
  const wholeBoards = lines[1] ? lines.filter((line) => line.length > 1).length : 0;
  if (wholeBoards < 2 && isSquare(rows.map(split))) return rows;
  if (wholeBoards > 0 || areEqual) throw severalBoards();
  const hasHeading = bands.length === 2 && bands[0].length === 1 && rows.length > 2;
  return hasHeading && !isFilled(rows[0]) ? rows.slice(1) : rows;
}

/** Whether, among aligned columns, one row has only spaces where another has a tile. */
function hasHole(rows: readonly string[]): boolean {
  const isEven = new Set(rows.map((row) => row.trimEnd().replace(/\d+/g, '0'))).size === 1;
  if (isEven || rows.some((row) => /[^\d ]|\b\d\d? \d\d?\b/.test(row))) return false;
  // A paste often loses the spaces before its first row.
  const aligned = rows.slice(rows.findLastIndex((row) => row[0] !== ' ') === 0 ? 1 : 0);
  const tiles = aligned.flatMap((row) => [...row.matchAll(/\d+/g)]);
  return tiles.some(({ index, 0: tile }) =>
    aligned.some((row) => ` ${row}`.trimEnd().startsWith(' '.repeat(tile.length + 2), index)),
  );
}
