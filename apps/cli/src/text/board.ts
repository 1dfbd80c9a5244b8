import type { Board } from '@kibitz/engine';

const MIN_DOTTED_WIDTH = 3;

function widestTile(board: Board): number {
  return String(Math.max(...board.flat())).length;
}

/** Right-aligned columns, with a dot for an empty cell. */
export function dottedRows(board: Board): string[] {
  const width = Math.max(MIN_DOTTED_WIDTH, widestTile(board)) + 1;
  return board.map((row) => row.map((tile) => String(tile || '.').padStart(width)).join(''));
}

export function boxedRows(board: Board): string[] {
  const width = Math.max(MIN_DOTTED_WIDTH, widestTile(board));
  const rule = (left: string, cross: string, right: string): string =>
    left + board[0].map(() => '─'.repeat(width + 2)).join(cross) + right;
  const rows = board.flatMap((row, index) => [
    index === 0 ? rule('┌', '┬', '┐') : rule('├', '┼', '┤'),
    `│${row.map((tile) => ` ${String(tile || '').padStart(width)} `).join('│')}│`,
  ]);
  return [...rows, rule('└', '┴', '┘')];
}

/** Points to the cells that a reason is about, where a board cannot be drawn on. */
export function cellLines(board: Board, cells: readonly number[] = []): string[] {
  const cols = board[0].length;
  const [first] = cells;
  const isLine = (length: number, step: number): boolean =>
    cells.length === length && cells.every((cell, at) => cell === first + at * step);
  if (first % cols === 0 && isLine(cols, 1)) return [`Look at row ${first / cols + 1}.`];
  if (isLine(board.length, cols)) return [`Look at column ${first + 1}.`];
  const places = cells.map(
    (cell) => `row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`,
  );
  return places.length > 0 ? [`Look at ${places.join('; ')}.`] : [];
}
