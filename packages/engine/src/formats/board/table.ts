import type { Board } from '../../types.ts';
import { type Cell, cellValue, splitRow } from './cells.ts';
import { checkBoard, onlyReading, type Reading } from './shape.ts';

type Table = Cell[][];

/** Reads rows of face values. A square table is taken as it stands; any other may hold padding. */
export function readTable(rows: string[]): Board {
  const table = rows.map(splitRow);
  const read = (cells: Table) => (): Board => checkBoard(cells.map((row) => row.map(cellValue)));
  const readings: Reading[] = [['it stands', read(table)]];
  if (table.length !== table[0].length) {
    const unpadded = withoutPadding(table);
    if (unpadded) readings.push(['the board inside its blank fields', read(unpadded)]);
    if (hasShortRule(rows)) readings.push(['a table with a rule', read(table.toSpliced(1, 1))]);
  }
  return onlyReading(readings);
}

/** Where empty cells are written out, blank fields at the edge may be a spreadsheet's doing. */
function withoutPadding(table: Table): Table | undefined {
  const isFilled = (cell: Cell): boolean => cell !== '';
  const filledRow = (row: Cell[]): boolean => row.some(isFilled);
  const rows = table.slice(table.findIndex(filledRow), table.findLastIndex(filledRow) + 1);
  const left = Math.min(...rows.map((row) => row.findIndex(isFilled)));
  const right = Math.max(...rows.map((row) => row.findLastIndex(isFilled)));
  const inner = rows.map((row) => row.slice(left, right + 1));
  const cells = inner.flat();
  return cells.includes(0) && cells.every(isFilled) ? inner : undefined;
}

/** Markdown may underline a table's first row with `|-|-|`, and `-` is also an empty cell. */
function hasShortRule(rows: string[]): boolean {
  const dashed = rows.filter((row) => row.includes('-'));
  return dashed.length === 1 && /^\|(?: ?- ?\|)+$/.test(rows[1].trim());
}
